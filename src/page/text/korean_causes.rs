//! Errors in Korean. Their English is in `wording`, which the command line shares.

use crate::error::{Cause, Limited};
use crate::nn::ErrorFunction;

pub fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Malformed(detail) => format!("실험 설정을 읽을 수 없습니다({detail})."),
        Cause::UnknownVersion(version) => format!("버전 1만 읽을 수 있는데 이 실험은 버전 {version}입니다."),
        Cause::OneSource => "builtin, file, inline 중 하나만 지정하세요.".into(),
        Cause::UnknownBuiltin(name) => format!("‘{name}’ 내장 데이터가 없습니다."),
        Cause::TableNotGiven(file) => format!("{file} 파일이 필요합니다."),
        Cause::OutOfRange { low, high } => format!("{low} 이상 {high} 이하의 수여야 합니다."),
        Cause::NotWhole { low, high } => format!("{low} 이상 {high} 이하의 정수여야 합니다."),
        Cause::NotPositive => "0보다 큰 수여야 합니다.".into(),
        Cause::OverLimit { what, found } => {
            let most = what.most();
            let subject = match what {
                Limited::Megabytes => return format!("압축을 푼 표가 한도인 {most} MB를 넘습니다."),
                Limited::Cells => return format!("표의 칸이 한도인 {most}개를 넘습니다."),
                Limited::Inputs => "입력은",
                Limited::Classes => "클래스는",
                Limited::Branches => "하위 MLP는",
                Limited::HiddenLayers => "은닉층은",
                Limited::Units => "한 층의 뉴런은",
                Limited::Parameters => "파라미터는",
            };
            format!("{subject} 최대 {most}개인데, 이 설정에서는 {found}개입니다.")
        }
        Cause::EmptyRange => "하한이 상한보다 작아야 합니다.".into(),
        Cause::OnlyForPlanes => "모의 평면 데이터에만 쓸 수 있는 설정입니다.".into(),
        Cause::NotForTypedRows => "직접 입력한 행은 그대로 쓰이므로 이 설정을 적용할 수 없습니다.".into(),
        Cause::UnevenTypedRows => "입력과 목푯값은 행 수가 같고, 각 행은 길이가 같은 유한한 수의 목록이어야 합니다.".into(),
        Cause::TargetsAreNotClasses => "분류에서는 정답 클래스의 목푯값이 1, 나머지는 0(tanh나 양극성 출력에서는 −1)이어야 합니다.".into(),
        Cause::OnlyForClassification => "분류에만 쓸 수 있는 설정인데, 지금은 회귀 문제입니다.".into(),
        Cause::OnlyForOutputs => "소프트맥스는 뉴런이 둘 이상인 출력층에만 쓸 수 있습니다.".into(),
        Cause::OutputDoesNotFit { error, output } => {
            let need = match error {
                ErrorFunction::TargetNode { .. } => "목표 노드 오차에는 양극성 출력층이 필요합니다",
                _ => "교차 엔트로피에는 소프트맥스나 시그모이드 출력층이 필요합니다",
            };
            format!("{need}(지정된 출력층: {}).", (super::korean::TEXT.activation_name)(*output))
        }
        Cause::WeightsDoNotFit(sizes) => format!("가중치가 신경망의 크기({sizes:?})와 맞지 않습니다."),
        Cause::NoSuchWeight => "신경망에 없는 가중치입니다.".into(),
        Cause::NoInputs => "신경망에는 입력 열이 하나 이상 필요합니다.".into(),
        Cause::AllBranchesOff => "열이 들어 있는 하위 MLP가 하나 이상 켜져 있어야 합니다.".into(),
        Cause::BlankName => "부분 벡터의 이름을 입력하세요.".into(),
        Cause::NameUsedTwice(name) => format!("‘{name}’ 이름의 부분 벡터가 이미 있습니다."),
        Cause::NoSuchColumn(name) => format!("표에 ‘{name}’ 열이 없습니다."),
        Cause::ColumnUsedTwice(name) => format!("‘{name}’ 열이 두 번 들어 있습니다."),
        Cause::NotAnInput(name) => format!("‘{name}’ 열은 목표 열이거나 제외한 열이어서 입력으로 쓸 수 없습니다."),
        Cause::NoSuchClass(name) => format!("클래스가 ‘{name}’인 행이 없습니다."),
        Cause::OneClass => "모든 행의 클래스가 같습니다. 클래스가 둘 이상인 열을 고르세요.".into(),
        Cause::NotNumbers(name) => format!("회귀에는 숫자가 필요한데 ‘{name}’ 열에는 글자가 있습니다."),
        Cause::SplitTwoWays => "test_share만 지정하거나 train_rows와 test_rows를 함께 지정하세요.".into(),
        Cause::NoSuchRow { row, rows } => format!("{row}번 행이 없습니다. 표는 0번부터 {rows}개 행입니다."),
        Cause::RowUsedTwice(row) => format!("{row}번 행이 두 번 들어 있습니다."),
        Cause::RowHasNoTarget(row) => format!("{row}번 행에는 목푯값이 없습니다."),
        Cause::NotATrainingRow => "학습 데이터가 아닌 행으로는 학습하지 않습니다.".into(),
        Cause::NoTrainingRows => "목푯값이 있는 학습 데이터가 남지 않았습니다.".into(),
        Cause::Unreadable(detail) => format!("UTF-8 CSV 파일이 아닙니다({detail})."),
        Cause::EmptyTable => "표에는 머리글과 한 행 이상, 쉼표로 나뉜 두 열 이상이 필요합니다.".into(),
        Cause::RaggedRow { line, expected, found } => format!("머리글은 {expected}칸인데 {line}번째 줄은 {found}칸입니다."),
        Cause::UnclosedQuote { line } => format!("{line}번째 줄에서 연 따옴표가 닫히지 않았습니다."),
        Cause::RepeatedHeader(name) => format!("‘{name}’ 열이 둘 있습니다."),
        Cause::StrayWord { column, line, word } => format!("숫자 열 ‘{column}’의 {line}번째 줄에 숫자가 아닌 값(‘{word}’)이 있습니다."),
        Cause::Diverged { epoch } => format!("에포크 {epoch}에서 학습이 발산했습니다. 학습률을 낮춰 보세요."),
    }
}
