//! The texts of links, and of the Share, Lessons and Terms dialogs.

use crate::screen::Part;

pub struct ClassroomText {
    pub link: &'static str,
    pub about_link: &'static str,
    pub copy: &'static str,
    pub copied: &'static str,
    pub qr_code: &'static str,
    pub too_long_for_qr: &'static str,
    pub holds_no_rows: fn(&str) -> String,
    pub only_on_this_computer: &'static str,
    pub opens_with: &'static str,
    /// The run with its lesson, the lesson's step from its start, and the run alone.
    pub contents: [&'static str; 3],
    pub lesson_needs: fn(&str) -> String,
    pub this_language: &'static str,
    pub large_type: &'static str,
    pub embedded: &'static str,
    pub embed_code: &'static str,
    pub restrictions: &'static str,
    pub about_restrictions: &'static str,
    /// Free, locked and hidden.
    pub access: [&'static str; 3],
    pub part: fn(Part) -> &'static str,

    pub link_not_opened: &'static str,
    pub no_such_lesson: &'static str,
    pub no_such_part: fn(&str) -> String,
    pub needs_table: fn(&str) -> String,
    pub recomputing: fn(u32) -> String,
    pub stop_here: &'static str,

    pub about_lessons: &'static str,
    pub find_a_term: &'static str,
    pub all_terms: &'static str,
    pub no_such_term: &'static str,
}

pub static ENGLISH: ClassroomText = ClassroomText {
    link: "Link",
    about_link: "It recomputes this run, with every edit, to the same digits.",
    copy: "Copy",
    copied: "Copied",
    qr_code: "QR code of the link",
    too_long_for_qr: "This link is too long for a QR code.",
    holds_no_rows: |file| {
        format!(
            "The link names {file} and its columns, but holds none of its rows. Whoever opens it is asked for the same file."
        )
    },
    only_on_this_computer: "This address works on this computer alone. For a class, publish the folder that “mlp-lab site” writes.",
    opens_with: "It opens with",
    contents: [
        "This run, and the lesson",
        "The lesson, from the start of this part",
        "This run alone",
    ],
    lesson_needs: |part| {
        format!("The lesson asks for this, so students could only watch Show me: {part}.")
    },
    this_language: "English, whatever the browser's language",
    large_type: "Large type, for a projector",
    embedded: "No top bar, for slides and course pages",
    embed_code: "HTML for a course page",
    restrictions: "Lock or hide controls",
    about_restrictions: "This keeps a class on task. Anyone can edit the link, so it is no protection in an exam.",
    access: ["Free", "Locked", "Hidden"],
    part: |part| part_names(part)[0],

    link_not_opened: "This link could not be opened.",
    no_such_lesson: "This site has no such lesson, or the lesson has no such part. Choose one under Lessons.",
    no_such_part: |name| {
        format!("The link hides or locks “{name}”, which is not a part of the page.")
    },
    needs_table: |file| {
        format!(
            "This link was made on the table {file}, which no link holds. Choose that file or drop it here. It stays on this device."
        )
    },
    recomputing: |epoch| format!("Computing the run up to epoch {epoch}…"),
    stop_here: "Stop here",

    about_lessons: "a few minutes each: predict, try, see",
    find_a_term: "Find a term",
    all_terms: "All terms",
    no_such_term: "No term matches.",
};

pub static KOREAN: ClassroomText = ClassroomText {
    link: "링크",
    about_link: "도중에 바꾼 설정까지 포함해 이 학습을 같은 숫자로 다시 계산합니다.",
    copy: "복사",
    copied: "복사됨",
    qr_code: "링크의 QR 코드",
    too_long_for_qr: "링크가 너무 길어 QR 코드를 만들 수 없습니다.",
    holds_no_rows: |file| {
        format!(
            "링크에는 파일 이름({file})과 열 이름만 있고 데이터는 들어 있지 않습니다. 링크를 여는 사람에게 같은 파일을 요청합니다."
        )
    },
    only_on_this_computer: "이 주소는 이 컴퓨터에서만 열립니다. 수업에 쓰려면 ‘mlp-lab site’로 만든 폴더를 게시하세요.",
    opens_with: "링크를 열 때",
    contents: ["지금의 학습과 수업", "수업만, 이 단계의 처음부터", "지금의 학습만"],
    lesson_needs: |part| format!("수업에 필요한 조작이라 학생은 시범만 볼 수 있습니다: {part}"),
    this_language: "브라우저 언어와 상관없이 한국어로",
    large_type: "프로젝터용 큰 글씨로",
    embedded: "상단 막대 없이 (슬라이드, 강의 페이지용)",
    embed_code: "강의 페이지에 넣을 HTML",
    restrictions: "조작 잠그기 · 숨기기",
    about_restrictions: "수업에 집중하도록 돕는 기능입니다. 링크는 누구나 고칠 수 있으므로 시험 보안용은 아닙니다.",
    access: ["허용", "잠금", "숨김"],
    part: |part| part_names(part)[1],

    link_not_opened: "이 링크를 열지 못했습니다.",
    no_such_lesson: "이 사이트에 없는 수업이거나 없는 단계입니다. ‘수업’에서 골라 주세요.",
    no_such_part: |name| format!("링크가 숨기거나 잠그려는 ‘{name}’ 항목은 이 페이지에 없습니다."),
    needs_table: |file| {
        format!(
            "이 링크는 {file} 파일로 만들었고, 데이터는 링크에 들어 있지 않습니다. 같은 파일을 선택하거나 여기에 놓으세요. 파일은 이 기기 밖으로 나가지 않습니다."
        )
    },
    recomputing: |epoch| format!("에포크 {epoch}까지 계산하는 중…"),
    stop_here: "여기서 멈추기",

    about_lessons: "예상하고, 해 보고, 확인하는 짧은 수업",
    find_a_term: "용어 찾기",
    all_terms: "모든 용어",
    no_such_term: "일치하는 용어가 없습니다.",
};

fn part_names(part: Part) -> [&'static str; 2] {
    match part {
        Part::Play => ["Play and Step", "재생과 한 에포크"],
        Part::NewStart => ["New start", "새로 초기화"],
        Part::Timeline => ["Timeline", "타임라인"],
        Part::Speed => ["Speed and stop", "속도와 종료"],
        Part::Rate => ["Learning rate", "학습률"],
        Part::Activation => ["Activation", "활성화 함수"],
        Part::Error => ["Error function", "오차 함수"],
        Part::Balance => ["Class balance", "클래스 균형"],
        Part::More => ["More settings", "더 보기"],
        Part::Table => ["Choice of data", "데이터 선택"],
        Part::Partition => ["Sub-vectors", "부분 벡터"],
        Part::Network => ["Whole network", "신경망 전체"],
        Part::Branches => ["Branch switches", "하위 MLP 스위치"],
        Part::Layers => ["Layer sizes", "은닉층 크기"],
        Part::Weights => ["Typing weights", "가중치 입력"],
        Part::Undo => ["Undo and Redo", "실행 취소"],
        Part::Scores => ["Score chart", "점수 그래프"],
        Part::Loss => ["Loss chart", "손실 그래프"],
        Part::Confusion => ["Confusion", "혼동 행렬"],
        Part::Walkthrough => ["Walkthrough tab", "단계별 풀이 탭"],
        Part::Compare => ["Compare tab", "비교 탭"],
        Part::Data => ["Data tab", "데이터 탭"],
        Part::Lessons => ["Other lessons", "다른 수업"],
        Part::Share => ["Share", "공유"],
        Part::Export => ["Export", "내보내기"],
    }
}
