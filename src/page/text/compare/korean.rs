//! The Compare view in Korean.

use super::{CompareText, in_round_units};
use crate::compare::{Judgement, Protocol, Setting, Verdict, Words};
use crate::experiment::{Balance, Hierarchy};
use crate::wording::count;

pub static TEXT: CompareText = CompareText {
    words: &WORDS,

    start: "비교 시작",
    go_on: "이어서 실행",
    cancel: "취소",
    timing: "걸릴 시간을 재는 중…",
    duration: |seconds| match in_round_units(seconds) {
        (0, 0, seconds) => format!("{seconds}초"),
        (0, minutes, _) => format!("{minutes}분"),
        (hours, 0, _) => format!("{hours}시간"),
        (hours, minutes, _) => format!("{hours}시간 {minutes}분"),
    },
    expected: |runs, time, cores| {
        format!("{runs}회를 실행합니다. 이 기기의 코어 {cores}개로 약 {time} 걸립니다.")
    },
    running: |finished, all, time| format!("{all}회 중 {finished}회 완료 · 약 {time} 남음"),
    finished: |all| format!("{all}회를 모두 마쳤습니다."),
    pool_stopped: "메모리가 부족해서인지 작업이 멈췄습니다. 끝난 실행의 결과는 남아 있습니다.",

    protocol: "교차 검증",
    about_protocol: "데이터를 여러 폴드로 나눕니다. 폴드마다 나머지 폴드로 학습한 신경망을 한 번씩 평가합니다. 초기화 횟수만큼 새 가중치로 이를 되풀이합니다.",
    folds: "폴드",
    starts: "초기화 횟수",
    epochs: "에포크",
    scored_at: "점수를 매길 에포크",
    scorings: ["마지막 에포크", "검증 데이터로 고른 에포크"],
    papers_protocol: "논문의 설정: 5 × 9 × 5,000",

    contenders: "비교 대상",
    about_contenders: "학습 탭의 설정에서 한 가지만 바꾼 것들입니다. 모두 같은 폴드와 시드를 씁니다. 이미 끝난 실행은 되풀이하지 않습니다.",
    beside: |table| format!("학습 탭의 설정({table})과 비교할 대상:"),
    no_hierarchy: "계층 구조와 비교하려면 학습 탭에서 입력을 나누세요.",
    twin: "같은 입력을 받는 단일 MLP",
    leave_one_out: "하위 MLP를 하나씩 뺀 구조",
    subset: "일부 하위 MLP만 쓴 구조",
    random_partition: "같은 크기의 무작위 분할",
    balances: "클래스 균형 방법별",
    hierarchies: "계층 학습 방법별",
    sweep: "한 설정의 여러 값",
    swept_setting: "바꿔 볼 설정",
    swept_values: "시험할 값",
    left_out: |name, reason| format!("‘{name}’ 항목은 제외합니다. {reason}"),

    pins: "고정한 설정",
    about_pins: "지금 설정을 고정하고 학습 탭에서 바꾼 뒤 돌아오면 둘을 비교할 수 있습니다.",
    differs_in: |keys| format!("다른 점: {keys}"),
    pin_name: "설정 이름",
    joins: "비교에 포함",
    open: "열기",
    is_open: "현재 설정",

    invitation: "한 번의 학습으로는 더 나은 신경망인지 운이 좋았는지 알 수 없습니다. 비교를 시작하면 아래 신경망을 여러 번씩 학습합니다.",
    outdated: "지난 비교의 결과입니다. 그 뒤로 설정이 바뀌었습니다. 비교를 시작하면 새 설정을 비교합니다.",
    table: "결과",
    about_rows: "굵은 차이는 우연으로 보기 어려운 것입니다. 행을 고르면 그 결론이 나옵니다.",
    dots: "점 하나가 실행 한 번",
    mean_curves: |score| format!("평가 {score}의 평균"),
    about_bands: "띠는 실행 간 ± 1 표준편차",
    chart: "에포크에 따른 신경망별 평균 평가 점수",
    save_as: |format| format!("비교 결과를 {format} 파일로 저장"),
};

static WORDS: Words = Words {
    top: "상위",
    flat: "단일",
    twin: "단일 MLP",
    without: |branch| format!("{branch} 제외"),
    only: |branches| format!("{branches}만"),
    random_partition: "무작위 분할",
    balance: |balance| match balance {
        Balance::None => "균형 없음",
        Balance::Weights => "클래스 가중치",
        Balance::Oversample => "오버샘플링",
        Balance::Undersample => "언더샘플링",
    },
    hierarchy: |mode| match mode {
        Hierarchy::Separate => "개별 학습",
        Hierarchy::Joint => "통합 학습",
        Hierarchy::Staged => "단계별 학습",
    },
    setting: |setting| match setting {
        Setting::Rate => "학습률",
        Setting::L2 => "L2 규제",
        Setting::L1 => "L1 규제",
        Setting::Batch => "배치 크기",
        Setting::BranchHidden => "하위 은닉 뉴런",
        Setting::Hidden => "은닉 뉴런",
        Setting::Window => "윈도 크기",
    },

    network: "신경망",
    parameters: "파라미터",
    in_all: |own, all| format!("{own} (전체 {all})"),
    minority_recall: "소수 클래스 재현율",
    against: |reference| format!("{reference} 대비"),
    best: "최고 평가 에포크 (낙관적)",
    at_epoch: |score, epoch| format!("{score} ({epoch})"),
    diverged: |diverged, runs| format!("{runs}회 중 {diverged}회 발산"),

    the_twin: "단일 MLP",
    the_hierarchy: "계층 구조",
    the_flat_network: "단일 MLP",
    verdict: |Verdict { contender, reference, gap, is_above, classifies, judged }| {
        let (side, unit) =
            (if *is_above { "높" } else { "낮" }, if *classifies { "포인트" } else { "" });
        let judgement = match judged {
            Some((margin, Judgement::MoreThanNoise)) => {
                format!("고, 이는 우연으로 보기 어려운 차이입니다(±{margin})")
            }
            Some((margin, Judgement::Tie)) => {
                format!("지만, 오차 범위(±{margin}) 안이어서 비슷하다고 봅니다")
            }
            Some((margin, Judgement::TooNoisy)) => {
                format!("지만, 실행마다 차이가 커서(±{margin}) 우열을 가릴 수 없습니다")
            }
            None => "지만, 폴드 하나로는 우연인지 알 수 없습니다".into(),
        };
        format!("{contender}의 점수는 {reference}보다 {gap}{unit} {side}{judgement}.")
    },
    level: |contender, reference| format!("{contender}의 점수는 {reference}와 같습니다."),
    alone: |network, name, score| {
        format!("학습에 쓰지 않은 데이터에서 {network}의 {name} 점수는 {score}입니다.")
    },
    scores_nothing: |name| {
        format!(
            "‘{name}’의 점수는 모든 실행에서 0입니다. 한 번도 맞히지 못한 클래스가 있기 때문이며, 에포크가 더 필요할 수 있습니다."
        )
    },
    unfinished: |finished, all| format!("{all}회 중 {finished}회만 끝났습니다."),
    method: |Protocol { folds, starts, epochs, validation }| {
        let epoch = if validation > 0.0 {
            format!("실행마다 학습 데이터의 {:.0} %로 고른 에포크", 100.0 * validation)
        } else {
            "마지막 에포크".into()
        };
        format!(
            "폴드 {folds}개 × 초기화 {starts}회 × {} 에포크. {epoch}의 평가 데이터 점수입니다.",
            count(epochs as usize)
        )
    },
    recall_of: |class| format!("소수 클래스는 ‘{class}’입니다."),
    about_intervals: "±는 95 % 신뢰 구간으로, 폴드끼리 학습 데이터가 겹치고 같은 폴드를 여러 번 쓰는 점을 보정했습니다. 차이는 같은 실행끼리 짝지어 구합니다.",
    about_best: "최고 평가 에포크는 오상훈의 논문이 보고하는 평균 곡선의 최고점으로, 평가 데이터를 보고 고른 것입니다.",
};
