//! The Walkthrough view in Korean.

use super::{Outcome, Reading, Slip, WalkText};
use crate::nn::{Activation, ErrorFunction, Learners, Optimizer};

pub static TEXT: WalkText = WalkText {
    back: "이전",
    next: "다음",
    keys_hint: "방향키와 PageDown, PageUp으로도 넘길 수 있습니다",
    stages: "단계",
    forward: "순전파",
    backward: "역전파",
    error: "오차",
    update: "갱신",
    error_again: "오차 다시 계산",
    input: "입력",
    hidden: "은닉층",
    output: "출력층",
    apply: "이 갱신 적용",
    apply_hint: "지금은 미리 보기입니다. 적용하면 새 가중치가 유지되고, ‘이전’으로 되돌릴 수 있습니다.",
    test_row_hint: "테스트 데이터는 학습에 쓰지 않으므로 계산만 보여 줍니다.",
    steps_applied: |steps| format!("갱신 {steps}회 적용"),
    start_small: "역전파가 처음이라면 ‘직접 입력’의 작은 신경망부터 보세요.",
    skip_to_gradient: "이 가중치의 그래디언트로 건너뛰기",

    source: "살펴볼 신경망",
    live_run: "학습 중인 신경망",
    by_hand: "직접 입력",
    diverged_advice: "‘학습’ 화면에서 학습률을 낮추면 이어 갈 수 있습니다.",
    digits: "유효 숫자",
    row_name: |row, trains| format!("{}{row}행", if trains { "" } else { "테스트 " }),
    class_weight: "클래스 가중치",
    choose_row: "행 고르기",
    next_in_training: "다음에 학습할 행",
    worst_predicted: "오차가 가장 큰 행",
    row: "행",
    row_number: "행 번호",
    row_set: "용도",
    error_worst_first: "오차(큰 순서)",
    rows_plot: "행마다의 오차. 아래 목록에도 같은 행이 있습니다.",
    rows_plot_key: |network| {
        format!(
            "점을 눌러 고릅니다. 속이 빈 점은 테스트 데이터이고, 오차는 클래스 가중치를 곱하기 전 {network} 신경망의 값입니다."
        )
    },
    more_rows: "더 보기",
    no_such_row: "그 번호의 학습 데이터나 테스트 데이터가 없습니다. 행은 1부터 셉니다.",

    graph_name: "신경망 그림. 위아래 방향키로 뉴런을, Shift와 함께 누르면 가중치를 고릅니다. 숫자는 옆의 표에 있습니다.",
    graph_key: "선을 누르면 가중치를, 뉴런을 누르면 편향을 살펴봅니다. 파란 실선은 양수, 주황 점선은 음수, t는 목푯값입니다.",
    scaled: "스케일 조정",
    votes: "하위 신경망의 출력",
    bias: "편향",
    slope: "기울기",
    more_neurons: |count| format!("외 {count}개"),
    flows_forward: "신호가 앞으로 흐릅니다",
    flows_again: "같은 행을 새 가중치로 다시 계산합니다",
    flows_back: "δ의 역전파 방향",
    gradient_size: "그래디언트 크기",
    gradient_size_hint: "층별 제곱평균제곱근",
    branch: "하위 신경망",
    combines: "종합",
    hierarchy_meaning: "하위 신경망은 자기 몫의 열만 보고 답을 추측하며 자체 오차 E를 가집니다. 상위 신경망은 그 추측들을 입력으로 받고, 역시 자체 오차를 가집니다. 하나를 누르면 그 내부를 볼 수 있습니다.",
    votes_go_up: "출력은 상위 신경망으로 →",
    flow: |learners| match learners {
        Learners::Jointly => "← 상위의 오차도 내려옴",
        Learners::Separately => "✕ 상위의 오차는 내려오지 않음",
        Learners::Branches => "✕ 지금은 하위만 학습",
        Learners::Top => "✕ 지금은 상위만 학습",
    },

    neuron: "뉴런",
    weight_between: |from, to| format!("{from} → {to} 가중치"),
    bias_of: |neuron| format!("{neuron}의 편향"),
    the_other: |count| format!("나머지 {count}개"),
    out_of_digits: "학습에 쓰는 32비트 수의 자릿수가 모자라서 이 계산은 근삿값입니다.",
    forward_title: |neuron| format!("{neuron}의 출력"),
    forward_sentence: |neuron, activation| {
        let then = match activation {
            Activation::Sigmoid => "그 합을 0과 1 사이의 값으로 바꿉니다",
            Activation::Tanh | Activation::Bipolar => "그 합을 −1과 1 사이의 값으로 바꿉니다",
            Activation::Relu => "그 합이 양수이면 그대로, 아니면 0을 내보냅니다",
            Activation::Linear => "그 합을 그대로 내보냅니다",
            Activation::Softmax => "출력을 모두 더하면 1이 되도록 그 합을 비율로 바꿉니다",
        };
        format!("{neuron} 뉴런은 입력마다 가중치 w를 곱해 편향 b와 함께 더하고, {then}.")
    },
    weighted_sum: "가중합:",
    softmax_total: "층 전체의 합:",
    error_title: "이 행의 오차",
    own_error_title: |network| format!("{network}: 이 행에 대한 자체 오차"),
    share_of: |output| format!("{output}의 오차 항:"),
    error_line: "오차:",
    error_sentence: |error, output| match (error, output) {
        (ErrorFunction::Squared, _) => "오차는 각 출력과 목푯값 t의 차이의 제곱에 비례해 커집니다.",
        (ErrorFunction::CrossEntropy, Activation::Softmax) => {
            "목푯값 t가 0이 아닌 출력만 따지며, 그 출력이 작을수록 오차가 큽니다."
        }
        (ErrorFunction::CrossEntropy, _) => {
            "출력이 목푯값 t의 반대쪽 끝에 가까워질수록 오차가 한없이 커집니다."
        }
        (ErrorFunction::TargetNode { .. }, _) => {
            "가장 큰 클래스의 출력은 차수가 높아서 조금 틀린 것은 거의 따지지 않습니다."
        }
    },
    scaled_target_sentence: |truth, target| {
        format!("이 행의 실제 값({truth})을 출력 범위에 맞춘 것이 t = {target}입니다.")
    },
    class_weight_sentence: |weight| {
        format!("이 행은 흔한 클래스여서 클래스 가중치(c = {weight})만큼만 반영합니다.")
    },

    backward_title: |parameter| format!("{parameter}에 대한 연쇄 법칙"),
    from_error: "이 출력에 대한 오차의 변화율:",
    straight_from_error: "오차 신호 ∂E/∂z. 이 오차 함수를 미분하면 출력층 활성화 함수의 기울기가 약분됩니다:",
    from_own_error: "자체 오차에서 오는 신호:",
    sent_back: "다음 층이 가중치 v를 거쳐 돌려보내는 신호:",
    sent_by_top: "상위 신경망의 첫 층이 가중치 v를 거쳐 돌려보내는 신호:",
    slope_of: |activation| format!("{activation} 함수의 기울기:"),
    relu_slope: |z| format!("ReLU의 기울기: z가 양수이면 1, 아니면 0. 여기서는 z = {z}"),
    softmax_mean: "소프트맥스의 출력은 서로 묶여 있습니다. ∂E/∂y를 e라 할 때 그 가중 평균:",
    softmax_output: "이 뉴런의 출력:",
    delta_of: |neuron| format!("{neuron}의 오차 신호 ∂E/∂z:"),
    carried_input: "이 가중치에 곱해지는 입력:",
    bias_input: "편향은 입력이 늘 1인 가중치와 같습니다",
    gradient_line: "그래디언트(기울기):",
    gradient: "그래디언트",
    gradient_sentence: |reading, w, size| match reading {
        Reading::Uphill => format!(
            "{w}를 조금 키우면 오차가 {w} 증가량의 {size}배만큼 커지므로 {w}는 줄이는 것이 좋습니다."
        ),
        Reading::Downhill => format!(
            "{w}를 조금 키우면 오차가 {w} 증가량의 {size}배만큼 줄어들므로 {w}는 키우는 것이 좋습니다."
        ),
        Reading::NoInput => format!("입력이 0이어서 {w}는 이 행에 영향을 주지 않습니다."),
        Reading::NoSlope => {
            format!("활성화 함수가 여기서 평평해서 오차 신호가 {w}까지 가지 못합니다.")
        }
        Reading::NoSignal => {
            format!("이 뉴런에 오는 오차 신호가 없어서 {w}는 이 행에서 배우는 것이 없습니다.")
        }
    },

    check_it: "검산",
    check_hint: |w, nudge| format!("{w}를 ±{nudge}만큼 움직여 오차를 잽니다"),
    measured_slope: "수치 미분값",
    agrees: "✓ 일치",
    kink: "꺾인 점",
    kink_reason: |left, right| {
        format!(
            "경로에 있는 ReLU가 꺾이는 점 z = 0에 있습니다. 왼쪽 기울기는 {left}, 오른쪽 기울기는 {right}입니다. 수치 미분값은 둘의 평균이고, 역전파는 0에 있는 ReLU를 꺼진 것으로 보아 한쪽 기울기만 씁니다."
        )
    },
    rounding: "반올림 오차 안에서 일치",
    rounding_reason: "둘 다 거의 0입니다. 학습은 출력을 약 7자리까지, 검산은 16자리까지 계산합니다.",
    differs: "불일치",
    differs_reason: "수가 매우 크거나 오차가 매우 가파르면 비교할 자릿수가 남지 않습니다.",
    error_curve: |w| format!("{w}의 갱신 확대"),
    error_curve_name: "이 가중치만 바꿀 때의 오차와 그 접선",
    gradient_word: "그래디언트",
    move_hint: "빈 원은 이 값만 갱신했을 때의 위치",
    activation_curve_name: "이 뉴런의 가중합과 출력을 표시한 활성화 함수",
    activation_hint: "점선의 기울기가 역전파에 쓰입니다",

    update_title: |parameter| format!("{parameter} 갱신"),
    own_gradient: "역전파로 구한 이 행의 그래디언트:",
    weighted_gradient: "이 행의 그래디언트는 클래스 가중치 c를 곱하기 전의 g₀에 c를 곱한 값:",
    batch_mean: |rows| format!("배치 {rows}행의 평균:"),
    with_decay: "가중치를 0 쪽으로 당기는 감쇠(세기 λ)를 더하면:",
    velocity: "모멘텀은 이전 속도를 대부분 유지합니다:",
    adam_mean: "Adam의 이동 평균:",
    adam_square: "제곱의 이동 평균:",
    adam_direction: |update| format!("{update}번째 갱신에 맞게 보정한 둘의 비:"),
    step_line: |rate| format!("변화량(학습률 η = {rate}):"),
    new_value_line: "새 값:",
    update_sentence: |optimizer| match optimizer {
        Optimizer::Sgd => {
            "모든 가중치와 편향이 한꺼번에 각자의 그래디언트 반대 방향으로 조금씩 움직입니다."
        }
        Optimizer::Momentum => {
            "모든 가중치와 편향이 이전 그래디언트를 기억하는 속도의 반대 방향으로 움직입니다."
        }
        Optimizer::Adam => {
            "모든 가중치와 편향이 최근 그래디언트를 평소 크기로 나눈 값의 반대 방향으로 움직입니다."
        }
    },
    held_sentence: |epochs, is_top| {
        if is_top {
            format!("단계별 학습에서는 에포크 {epochs}까지 상위 신경망을 고정합니다.")
        } else {
            format!("단계별 학습에서는 에포크 {epochs}부터 하위 신경망을 고정합니다.")
        }
    },
    no_decay_for_biases: "편향에는 감쇠를 적용하지 않습니다.",
    step_too_small: "이 변화량은 너무 작아서 32비트 수를 바꾸지 못합니다.",
    again_title: "갱신 후 같은 행의 오차",
    error_before: "갱신 전 오차:",
    error_after: "갱신 후 오차:",
    error_change: "변화:",
    again_sentence: |outcome| match outcome {
        Outcome::Fell => "이 행의 오차가 줄었습니다. 학습은 이 과정을 행마다 되풀이하는 것입니다.",
        Outcome::Same => "이 행의 오차는 그대로입니다.",
        Outcome::Overshot => "너무 멀리 움직여서 오차가 커졌습니다. 학습률을 낮춰 보세요.",
        Outcome::Outweighed => {
            "이 행의 오차가 커졌습니다. 너무 멀리 움직였거나 감쇠, 모멘텀, 배치의 다른 행, 다른 신경망의 영향이 더 컸기 때문입니다."
        }
    },

    quiz_me: "퀴즈",
    your_answer: "내 답",
    check: "확인",
    hint: "힌트",
    show_answer: "정답 보기",
    right: |value| format!("✓ 정답입니다: {value}."),
    close: "거의 맞았습니다. 계산 도중에 자릿수를 더 많이 남기세요.",
    wrong: "정답이 아닙니다. 식의 항을 하나씩 확인해 보세요.",
    try_a_hint: "‘힌트’를 누르면 식에 숫자를 넣어 줍니다.",
    quiz_done: "이 단계를 마쳤습니다.",
    slip: |slip| match slip {
        Slip::Sign => "부호를 확인하세요. 음의 부호가 빠졌거나 더 들어갔습니다.",
        Slip::Direction => {
            "크기는 맞지만 부호가 반대입니다. 오차의 미분은 출력에서 목푯값을 뺀 것입니다."
        }
        Slip::Uphill => "오차가 커지는 쪽으로 움직였습니다. 갱신할 때는 그래디언트를 뺍니다.",
        Slip::NoSlope => "활성화 함수의 기울기를 곱하지 않았습니다.",
        Slip::NoSlopeAbove => "다음 층의 기울기가 빠졌습니다. 기울기까지 곱한 δ를 쓰세요.",
        Slip::UpdatedWeight => {
            "이미 갱신한 가중치를 쓴 것 같습니다. 그래디언트는 모두 갱신 전의 가중치로 구하고, 그다음에 한꺼번에 갱신합니다."
        }
        Slip::SumForOutput => "가중합 z를 넣었습니다. 이 식에는 뉴런의 출력을 넣습니다.",
        Slip::NoInput => "입력한 값은 δ입니다. 여기에 이 가중치의 입력값을 곱하세요.",
        Slip::NoBias => "편향을 더하지 않았습니다.",
        Slip::NoActivation => "입력한 값은 가중합 z입니다. 활성화 함수를 거쳐야 합니다.",
        Slip::NoHalf => "½을 곱하지 않았습니다.",
        Slip::NoClassWeight => "클래스 가중치 c를 곱하지 않았습니다.",
        Slip::NoTop => "자체 오차만 반영했습니다. 상위 신경망이 돌려보내는 신호를 더하세요.",
        Slip::NoRate => "학습률을 곱하지 않았습니다.",
    },

    edit_numbers: "값 수정",
    type_a_network: "신경망 직접 입력",
    done: "완료",
    typing_hint: "‘0.25’, ‘0,25’, ‘1/4’ 모두 됩니다. 학습 중인 신경망은 그대로 남습니다.",
    hidden_layers: "은닉층 수",
    target: "목푯값",
    load_seed: "학습지 시드 불러오기",
    fewer: |name| format!("{name}: 하나 줄이기"),
    more: |name| format!("{name}: 하나 늘리기"),
    from: |neuron| format!("{neuron}에서"),
    to: |neuron| format!("→ {neuron}"),

    worksheet: "학습지",
    close_worksheet: "← 돌아가기",
    this_step: "현재 예제",
    class_set: "학생마다 다른 신경망",
    class_set_hint: "학습지마다 시드가 적혀 있습니다. 같은 시드에서 ‘정답 포함’을 선택하면 정답지가 됩니다.",
    first_seed: "첫 시드",
    students: "학생 수",
    with_answers: "정답 포함",
    print: "인쇄",
    sheet_title: "오차역전파 한 단계",
    answer_key: "정답지",
    student_name: "이름",
    tables_task: |digits| {
        format!(
            "학습 한 단계를 계산하세요. 가중치는 표 2에 있습니다. 유효 숫자는 {digits}자리로 하고, 그래디언트는 모두 갱신 전의 가중치로 구합니다."
        )
    },
    workings_task: |network, parameter| {
        format!(
            "{network} 신경망에서 {parameter}의 학습 한 단계를 계산하세요. Q1은 1번 문제의 답이고, 나머지 숫자는 신경망에서 주어진 값입니다."
        )
    },
    neurons_task: "1. 위에서 아래로 순전파, 아래에서 위로 역전파",
    weights_task: "2. 그래디언트를 구하고 갱신하기",
    errors_task: "3. 오차가 줄었는가?",
    sum_column: "가중합 z",
    output_column: "출력 h, y",
    signal_column: "∂E/∂h, ∂E/∂y",
    slope_column: "기울기 f′",
    weight: "가중치",
    value_now: "현재 값",
    new_value: "새 값",
    its_input: "입력",
    relu_rule: "z > 0이면 1, 아니면 0",
};
