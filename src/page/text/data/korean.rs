//! The Data view and the Export dialog in Korean.

use super::{DataText, ExportText};
use crate::chart::significant;
use crate::experiment::{Decimal, Kind, Separator, Task};
use crate::note::{LeftOut, Note, Stray, Unused};
use crate::survey::Grouping;
use crate::wording::count;

pub static DATA: DataText = DataText {
    pages: "화면",
    table_page: "표",
    predict_page: "예측",
    about_table: "표를 가져와 제대로 읽혔는지 확인하고, 무엇을 학습할지 고르세요.",
    about_predict: "학습한 모델로 처음 보는 데이터를 예측합니다.",

    drop_table: "표 파일을 여기에 놓으세요",
    formats: "엑셀(xlsx), CSV, TSV, 공백으로 맞춘 텍스트 · 200 MB까지",
    choose_file: "파일 선택",
    paste: "붙여넣기",
    paste_here: "셀이나 텍스트를 여기에 붙여 넣으세요",
    read_pasted: "이 내용 읽기",
    stays_here: "이 기기에서만 읽으며 서버로 전송하지 않습니다.",
    kept_here: "서버로 전송하지 않으며, 다음에 다시 쓸 수 있게 이 브라우저에 보관합니다.",
    not_kept: "서버로 전송하지 않습니다. 브라우저가 보관을 거부해서 새로 고침 하면 사라집니다.",
    forget: "삭제",
    working: "처리 중…",
    reading_file: |name| format!("{name} 읽는 중…"),
    cancel: "취소",
    needs_its_table: |file| {
        format!("이 실험에는 {file} 파일이 필요합니다. 두 파일을 함께 놓거나 선택하세요.")
    },
    reader_stopped: "메모리가 모자라거나 연결이 끊겨 읽기가 멈췄습니다. 다시 시도하거나 더 작은 파일을 쓰세요.",
    file_unreadable: "브라우저가 열지 못했습니다. 폴더가 아닌 파일을 선택하세요.",
    several_tables: "표는 한 번에 하나만 가져올 수 있습니다.",
    typed_rows: "표 없이 직접 입력한 행으로 된 실험입니다. mlp-lab run 명령으로 실행하세요.",

    how_it_was_read: "읽기 설정",
    encoding: "인코딩",
    sheet: "시트",
    separator: "구분 기호",
    separator_name: |separator| match separator {
        Separator::Tab => "탭",
        Separator::Semicolon => "세미콜론",
        Separator::Bar => "세로줄 |",
        Separator::Comma => "쉼표",
        Separator::Gaps => "공백 2칸 이상",
        Separator::Spaces => "공백",
    },
    decimal: "숫자 표기",
    decimal_name: |decimal| if decimal == Decimal::Point { "1,234.5" } else { "1.234,5" },
    header_line: "머리글 줄 번호",
    first_line: "첫 행 줄 번호",
    last_line: "마지막 행 줄 번호",
    about_lines: "머리글이 없으면 줄 번호를 0으로 하세요. 마지막 행이 비어 있으면 끝까지 읽습니다.",
    merge_labels: "값의 대소문자와 띄어쓰기 무시",
    guess_again: "모두 다시 자동으로",
    table_size: |rows, columns| format!("{}행 · {}열", count(rows), count(columns)),
    first_rows: "일부 행",
    as_read: "읽은 결과",
    as_saved: "파일 원본",
    line: "줄",
    skip_line: |line| format!("{line}번째 줄 빼고 읽기"),
    mend_it: "파일을 고쳐 다시 놓거나 읽기 설정을 바꾸세요.",
    notes: "알림",
    note,
    more_notes: |notes| format!("알림 {notes}개 더 보기"),

    columns: "열",
    about_columns: "체크한 열이 입력입니다",
    find_column: "열 찾기",
    more_columns: |columns| format!("더 보기({}개 남음)", count(columns)),
    kind: "종류",
    kind_name: |kind| match kind {
        Kind::Number => "숫자",
        Kind::Category => "범주",
        Kind::Text => "텍스트",
    },
    missing: |cells| format!("결측 {cells}개"),
    target_tag: "목표",
    why_unused: |reason| {
        let reason = match reason {
            Unused::Identifier => "번호나 이름 같은 식별용 열이라",
            Unused::Text => "자유롭게 쓴 글이어서",
            Unused::Date => "날짜나 시각이어서",
            Unused::Constant => "모든 행의 값이 같아서",
            Unused::Empty => "비어 있어서",
        };
        format!("{reason} 쓰지 않습니다.")
    },
    stray,
    histogram: "클래스별 또는 목푯값 구간별 히스토그램",
    histogram_key: "히스토그램의 색과 행 수",
    commonest: |shown, all| format!("{}가지 중 많은 {shown}가지", count(all)),

    what_to_learn: "학습 설정",
    target: "목표 열",
    task: "문제 유형",
    task_name: |task| if task == Task::Classification { "분류" } else { "회귀" },
    classes: "클래스",
    all_classes: |classes| format!("{classes}개 클래스 모두"),
    against_the_rest: |class| format!("{class} 대 나머지"),
    test_rows: "테스트 비율",
    group_by: "그룹 열",
    no_groups: "없음",
    groups_tag: "그룹",
    about_groups: |groups| format!("그룹 {groups}개. 한 그룹은 통째로 학습용이나 평가용이 됩니다."),
    likely_groups: |column| {
        format!(
            "행이 ‘{column}’ 열에 따라 묶여 있습니다. 한 묶음이 학습용과 평가용으로 갈리면 점수가 실제보다 높게 나옵니다."
        )
    },
    group_by_it: "그룹으로 묶기",
    window: "윈도",
    window_width: |width| if width > 1 { format!("{width}행") } else { "없음".into() },
    about_window: |reach, inputs| {
        format!("‘윈도에 포함’한 열은 행마다 앞뒤 {reach}행도 함께 보므로 입력은 {inputs}개입니다.")
    },
    in_the_window: "윈도에 포함",
    grouping: "부분 벡터",
    grouping_name: |grouping| match grouping {
        Grouping::Names => (
            "열 이름으로 나누기",
            "이름에 같은 낱말이 든 열끼리 하위 MLP 하나에 들어가고, 상위 MLP가 그 답을 합칩니다.",
        ),
        Grouping::Correlation => (
            "상관관계로 나누기",
            "함께 오르내리는 열끼리 하위 MLP 하나에 들어가고, 상위 MLP가 그 답을 합칩니다.",
        ),
        Grouping::Flat => ("나누지 않음: 단일 MLP", "신경망 하나가 모든 입력을 받습니다."),
    },
    part_name: "부분 {}",
    rest_name: "기타",
    start: "학습 시작",
    about_start: "현재 신경망을 대체합니다. 학습 탭에서 수정할 수 있습니다.",

    model: "모델",
    the_run: "학습 화면의 신경망",
    about_model: |target, columns, epochs| {
        format!("열 {columns}개로 ‘{target}’ 값을 예측합니다. {epochs}에포크 학습했습니다.")
    },
    untrained: "아직 학습하지 않아서 답에 큰 의미가 없습니다.",
    go_train: "학습 화면으로",
    open_model: "모델 파일 열기",
    resume: "이 모델 이어서 학습",
    resume_needs: |file| format!("이어서 학습하려면 먼저 표 화면에서 {file} 파일을 가져오세요."),
    use_run: "이 모델 닫기",
    whole_table: "파일로 한꺼번에 예측",
    drop_new_rows: "새 데이터를 여기에 놓으세요",
    about_matching: "열은 순서와 상관없이 이름으로 맞춥니다. 목표 열은 없어도 됩니다.",
    predicted_rows: |rows| format!("{}행을 예측했습니다", count(rows)),
    save_predictions: "CSV로 저장",
    needs_neighbours: "이 모델은 앞뒤 행을 함께 읽으므로 한 행만으로는 예측할 수 없습니다. 서열 전체가 담긴 표를 넣으세요.",
    one_row: "직접 입력해 예측",
    about_one_row: "빈칸은 학습 데이터의 평균으로 채웁니다",
    far_out: "학습 데이터와 크게 다릅니다. 단위를 확인하세요.",
    its_vote: "이 하위 MLP의 답",
    answer: "답",
    top_answers: "상위 MLP가 합친 답",
};

fn stray(Stray { line, word, count }: &Stray) -> String {
    format!(
        "{line}번째 줄의 ‘{word}’{} 값은 숫자가 아니어서 결측으로 읽었습니다.",
        others(*count, "개")
    )
}

fn others(count: usize, unit: &str) -> String {
    if count > 1 { format!(" 외 {}{unit}", count - 1) } else { String::new() }
}

fn note(note: &Note) -> String {
    match note {
        Note::LeftOut { what, line, count } => {
            let reason = match what {
                LeftOut::Above => "표보다 위에 있어서",
                LeftOut::UnderHeader => "머리글과 데이터 사이에 있어서",
                LeftOut::Empty => "비어 있어서",
                LeftOut::Comment => "주석이어서",
                LeftOut::RepeatedHeader => "머리글과 같아서",
                LeftOut::Subtotal => "소계여서",
                LeftOut::Skipped => "설정에 따라",
                LeftOut::Below => "합계나 각주처럼 표 아래에 있어서",
            };
            format!("{line}번째 줄{}은 {reason} 뺐습니다.", others(*count, "줄"))
        }
        Note::NoHeader => "머리글이 없어서 열에 번호를 붙였습니다.".into(),
        Note::NumberedHeader { line } => {
            format!("{line}번째 줄은 숫자가 있지만 머리글로 읽었습니다.")
        }
        Note::Unit { column, unit } => {
            format!("‘{column}’ 열은 단위({unit})를 떼고 숫자로 읽었습니다.")
        }
        Note::Renamed { from, to } if from.is_empty() => {
            format!("이름 없는 열에 ‘{to}’ 이름을 붙였습니다.")
        }
        Note::Renamed { from, to } => {
            format!("이름이 겹치는 ‘{from}’ 열에 ‘{to}’ 이름을 붙였습니다.")
        }
        Note::LongCell { line, last_line } => {
            format!("{line}~{last_line}번째 줄은 따옴표로 이어져 있어 한 행으로 읽었습니다.")
        }
        Note::AmbiguousNumber { line, cell, value } => format!(
            "{line}번째 줄의 ‘{cell}’ 표기를 읽은 값은 {value}입니다. 틀렸다면 숫자 표기를 바꾸세요."
        ),
        Note::Merged { column, spelling, label, count } => format!(
            "‘{column}’ 열에서 표기만 다른 값을 합쳤습니다: ‘{spelling}’ → ‘{label}’{}.",
            others(*count, "가지")
        ),
        Note::StrayWord { column, stray: words } => format!("‘{column}’ 열 {}", stray(words)),
        Note::FarOut { column, line, value, mean } => format!(
            "{line}번째 줄 ‘{column}’ 열의 값({value})이 학습 데이터의 평균({})과 크게 다릅니다. 단위를 확인하세요.",
            significant(*mean, 3)
        ),
        Note::SharedNeighbours => "그룹이 없으면 학습용 행과 평가용 행의 윈도가 겹쳐 점수가 실제보다 높게 나옵니다. 서열을 구분하는 열을 그룹 열로 고르세요.".into(),
        Note::ClassNotInEveryFold(class) => format!("‘{class}’ 클래스의 평가 데이터가 없는 폴드가 있습니다. 그 폴드에서는 이 클래스의 재현율이 없고, G-Mean은 나머지 클래스로 구합니다."),
        Note::TopNeverLearns => "단계별 학습이 상위가 배우기 전에 끝납니다. 전체 에포크를 늘리거나 하위 학습 에포크를 줄이세요.".into(),
        Note::NoTarget { rows, line } => format!(
            "{line}번째 줄{}은 목푯값이 없어서 학습에도 테스트에도 쓰지 않습니다.",
            others(*rows, "줄")
        ),
        Note::SmallClass { class, count } => format!(
            "‘{class}’{} 클래스는 행이 하나뿐이어서 테스트할 수 없습니다. 값을 고치거나, 행을 더하거나, 한 클래스 대 나머지로 학습하세요. 숫자라면 회귀를 고르세요.",
            others(*count, "개")
        ),
    }
}

pub static EXPORT: ExportText = ExportText {
    preparing: "파일을 만드는 중…",
    not_drawn: "브라우저가 이 그림을 그리지 못했습니다.",
    model_heading: "모델",
    tables_heading: "엑셀에서 여는 표",
    figures_heading: "그림",
    model: ("모델 파일", "나중에 이 화면에 놓으면 예측하거나 이어서 학습할 수 있습니다."),
    onnx: ("ONNX 모델", "onnxruntime 등에서 씁니다. 입력은 원래 단위 그대로 넣습니다."),
    numpy: ("NumPy 스크립트", "순전파와 가중치를 담은 짧은 파이썬 코드입니다."),
    experiment: ("실험 파일", "설정만 담습니다. 이 화면이나 명령줄에서 다시 실행할 수 있습니다."),
    history: ("학습 기록", "에포크마다 각 신경망의 손실과 점수를 담습니다."),
    predictions: ("예측 결과", "모든 행의 예측과 하위 MLP의 답을 담습니다."),

    positive_weight: "양의 가중치나 출력",
    negative_weight: "음수",
    network_caption: "선이 굵거나 색이 진할수록 가중치가 큽니다.",
    g_mean_caption: "테스트 데이터의 G-Mean(%)입니다.",
    r2_caption: "테스트 데이터의 R²입니다.",
    loss_caption: "행당 평균 오차를 로그 눈금으로 그렸습니다. 학습 손실은 에포크 도중에, 테스트 손실은 에포크가 끝난 뒤에 잽니다.",
    test_rows_shown: |shown, all| format!("테스트 데이터({all}행 중 {shown}행)"),
    diagonal: "완벽한 예측",
    scatter_caption: |target| format!("두 축 모두 ‘{target}’ 값을 원래 단위로 나타냅니다."),
    predicted_across: "예측 →",
    right: "맞음",
    wrong: "틀림",
    confusion_caption: "테스트 데이터를 실제 클래스와 예측 클래스별로 센 것입니다. 재현율은 한 클래스의 행 중 맞게 예측한 비율입니다.",
};
