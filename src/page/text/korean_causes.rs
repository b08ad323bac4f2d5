//! Errors in Korean. Their English is in `wording`, which the command line shares.

use crate::error::{Cause, Limited};
use crate::nn::ErrorFunction;
use crate::wording::count;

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
                Limited::Megabytes => return format!("파일이 {found} MB 이상인데, 한도는 압축을 풀었을 때 {most} MB입니다."),
                Limited::Cells => return format!("칸이 {}개 이상인데 한도는 {}개입니다. 행이나 열을 줄이세요.", count(*found), count(most)),
                Limited::Columns => return format!("표의 열이 한도인 {}개를 넘습니다.", count(most)),
                Limited::Classes => return format!("클래스는 최대 {most}개인데 {found}개입니다. 다른 목표 열이나 회귀, 한 클래스 대 나머지를 고르세요."),
                Limited::LinkKilobytes => return format!("설정과 가중치가 링크의 한도인 {} kB를 넘습니다. 대신 모델을 내보내세요.", count(most)),
                Limited::Inputs => "입력은",
                Limited::Branches => "하위 MLP는",
                Limited::HiddenLayers => "은닉층은",
                Limited::Units => "한 층의 뉴런은",
                Limited::Contenders => "비교 대상은",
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
        Cause::NotAnInput(name) => format!("‘{name}’ 열은 목표 열이나 그룹 열, 또는 제외한 열이어서 입력으로 쓸 수 없습니다."),
        Cause::NoSuchClass(name) => format!("클래스가 ‘{name}’인 행이 없습니다."),
        Cause::OneClass => "모든 행의 클래스가 같습니다. 다른 목표 열을 고르거나 다른 클래스의 행을 더하세요.".into(),
        Cause::NotNumbers(name) => format!("회귀에는 숫자가 필요한데 ‘{name}’ 열에는 글자가 있습니다."),
        Cause::SplitTwoWays => "test_share만 지정하거나 train_rows와 test_rows를 함께 지정하세요.".into(),
        Cause::NoSuchRow { row, rows } => format!("{row}번 행이 없습니다. 표는 0번부터 {rows}개 행입니다."),
        Cause::RowUsedTwice(row) => format!("{row}번 행이 두 번 들어 있습니다."),
        Cause::RowHasNoTarget(row) => format!("{row}번 행에는 목푯값이 없습니다."),
        Cause::NotATrainingRow => "학습 데이터가 아닌 행으로는 학습하지 않습니다.".into(),
        Cause::EvenWindow => "윈도는 자기 행이 가운데에 오므로 크기가 홀수여야 합니다.".into(),
        Cause::GroupedByTarget => "목표 열은 그룹 열로 쓸 수 없습니다. 한 클래스가 모두 학습용이나 평가용 한쪽에만 들어가게 됩니다.".into(),
        Cause::NoGroup { column, line } => format!("{line}번째 줄은 ‘{column}’ 열이 비어 있어 어느 그룹인지 알 수 없습니다. 그 칸을 채우세요."),
        Cause::GroupOnBothSides { train, test } => format!("{train}번 행과 {test}번 행은 같은 그룹이므로 둘 다 학습용이거나 둘 다 평가용이어야 합니다."),
        Cause::TooFewGroups { found, needed } => format!("그룹을 쪼개지 않고 {needed}개 부분으로 나누어야 하는데 그룹이 {found}개뿐입니다. 더 적게 나누거나 다른 그룹 열을 고르세요."),
        Cause::FoldCannotBeScored => "클래스나 목푯값이 하나뿐인 폴드 또는 검증 데이터가 생겨 점수를 매길 수 없습니다. 폴드를 줄이거나 드문 클래스의 행을 늘리세요.".into(),
        Cause::NeedsBranches => "계층 구조에만 쓸 수 있는데, 지금은 단일 MLP입니다.".into(),
        Cause::NeedsWindow => "윈도가 있는 실험에만 쓸 수 있습니다.".into(),
        Cause::OtherSubject => "표나 목표 열, 그룹이 달라서 같은 폴드를 쓸 수 없습니다.".into(),
        Cause::NoTrainingRows => "목푯값이 있는 학습 데이터가 남지 않았습니다.".into(),
        Cause::Unreadable(detail) => format!("파일이 손상되었거나 중간에 끊겼습니다({detail})."),
        Cause::NotUtf8 { line } => format!("{line}번째 줄이 UTF-8 텍스트가 아닙니다."),
        Cause::NotText => "표가 아닙니다. CSV, TSV, 공백으로 맞춘 텍스트(gzip 압축 포함)와 엑셀(xlsx) 파일을 읽을 수 있습니다.".into(),
        Cause::NotAWorkbook => "압축 파일이거나, 예전 형식이거나 암호가 걸렸거나 손상된 엑셀 파일입니다. 압축을 풀거나 xlsx 또는 CSV로 저장하세요.".into(),
        Cause::UnknownEncoding(name) => format!("‘{name}’ 인코딩은 없습니다."),
        Cause::NoSuchSheet { sheet, sheets } => format!("‘{sheet}’ 시트가 없습니다. 있는 시트: {}.", sheets.join(", ")),
        Cause::EmptyTable => "표에 데이터 행이 없습니다.".into(),
        Cause::OneColumn => "열을 하나만 찾았는데, 목표 열과 입력 열이 모두 필요합니다. 구분 기호를 확인하세요.".into(),
        Cause::RaggedRow { line, expected, found } => format!("표는 {expected}열인데 {line}번째 줄은 {found}칸입니다. 빠진 칸이나 따옴표로 묶지 않은 구분 기호가 있는지 보세요."),
        Cause::NotAModel(detail) => format!("MLP Lab의 모델 파일이 아닙니다({detail})."),
        Cause::DamagedModel => "모델 파일이 손상되었습니다. 열, 층, 클래스가 서로 맞지 않습니다.".into(),
        Cause::MissingColumns { missing, found } => format!("모델에 필요한 열이 표에 없습니다: {missing}. 표에 있는 열: {found}."),
        Cause::UnseenCategory { column, line, label, known } => format!("{line}번째 줄 ‘{column}’ 열의 ‘{label}’ 값은 모델이 본 적이 없습니다(아는 값: {known}). 값을 고치거나, 비워서 자동으로 채워지게 하세요."),
        Cause::UnclosedQuote { line } => format!("{line}번째 줄에서 연 따옴표가 닫히지 않았습니다."),
        Cause::StrayWord { column, line, word } => format!("숫자 열 ‘{column}’의 {line}번째 줄에 숫자가 아닌 값(‘{word}’)이 있습니다."),
        Cause::Diverged { epoch } => format!("에포크 {epoch}에서 학습이 발산했습니다. 학습률을 낮춰 보세요."),
        Cause::LinkCutShort { found, expected } => format!("링크가 중간에 잘렸습니다. 학습 정보 {expected}자 중 {found}자만 있습니다. 링크 전체를 다시 복사하세요."),
        Cause::LinkAltered => "링크가 손상되었습니다. ‘run=’ 뒤의 글자가 바뀌었거나 빠졌습니다. 링크 전체를 다시 복사하세요.".into(),
        Cause::LinkVersion(version) => format!("버전 1의 링크만 읽을 수 있는데 이 링크는 버전 {version}입니다. 더 새로운 MLP Lab에서 여세요."),
        Cause::EditsOutOfOrder => "링크에 담긴 변경 기록의 순서가 맞지 않습니다.".into(),
        Cause::NotTheLinksTable(file) => format!("링크를 만들 때 쓴 표가 아닙니다. {file} 파일과 내용이 다릅니다."),
    }
}
