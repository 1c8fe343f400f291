//! The phrases in which statements give rules. Each row has a test in `tests/claims.rs`.
//!
//! A row sees a sentence as [`Sentence::text`](super::sentence::Sentence::text) has it, less what
//! earlier rows have taken. Whom a phrase is about is for `subjects` to find.

use super::patterns::Table;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Claim {
    /// It allows something, or tells what the layout has settled.
    Nothing,
    /// It allows loops, or values and edges that come twice.
    Allowance,
    /// The sentence's formulas are read at this point.
    Formulas,
    /// A least value, a noun, and a greatest value.
    NounBetween,
    Between,
    AtLeast,
    AtMost,
    Above,
    Below,
    Equal,
    /// The values of its line add up to the first number, and are as many as the second.
    SumIs,
    /// Its length is this.
    Length,
    /// A rule about `{x}`, with the number of the phrase as `{n}`.
    Rule(&'static str),
    Least(&'static str),
    Distinct,
    /// `a[i] ≠ a[j] or b[i] ≠ b[j]`, or the same of single values.
    EitherDiffers,
    /// How often a grid or a word has the phrase's symbol.
    Count(&'static str),
    /// The vertices have the numbers from one to the other.
    Numbered,
    /// There are at most so many cases.
    MostCases,
    /// Rules about the edges `{e}` between `{n}` vertices.
    Graph(&'static [&'static str]),
    Letters(&'static str),
    /// Its characters are those that the phrase lists.
    ListedLetters,
    OneOf,
    /// The phrase explains one of its values.
    Code,
    /// A quoted character, which is one of a word's if the sentence lists those.
    Quotation,
}

use Claim::*;

/// "Letters", which other words of the sentence may narrow.
pub const ANY_LETTER: &str = "A-Za-z";

/// The digits of a number, whatever else is said of its characters.
pub const BINARY: &str = "0-1";
pub const OCTAL: &str = "0-7";
pub const HEXADECIMAL: &str = "0-9A-F";

pub static CLAIMS: Table<Claim> = Table::new(&[
    // What is no rule, though it has a rule's words.
    (
        r"(?:공백|빈 ?칸|띄어쓰기|스페이스)(?: ?문자)? ?(?:하나|한 개|한 칸)?씩?(?:[을를]|으?로)? ?(?:사이[에로] 두고|두고|구분\S*|나누어\S*|분리\S*)|사이에는 (?:빈 ?칸|공백)이 (?:하나씩? )?(?:있|없)\S*|(?:공백|빈 ?칸|띄어쓰기)[은이]? ?없\S*|{name}~{name} |공백으로 주어|separated by (?:a |one |single )*spaces?|space.separated",
        Nothing,
    ),
    (
        r"^(?:예를 들어|for example).*$|^[^주]*(?:return|리턴|반환) ?(?:해|합니다|하면|할|하는|하세요)[^주]*(?:주세요|주십시오)?$",
        Nothing,
    ),
    (
        r"[^,]*(?:수도 있|(?:같을|있을|없을|중복될|주어질|나올|존재할) 수 있|not necessarily|(?:may|can) (?:be|contain|have) (?:multiple|duplicate|self|the same|equal))[^,]*$",
        Allowance,
    ),
    (r"may not be (?:simple|connected)(?: or connected)?", Allowance),
    (
        r"\b([01]) ?번?(?:부터|에서|~) ?({number}) ?번?(?:까지|사이)?(?:의|로)? ?(?:\S+ )?(?:번호\S*(?: 매겨\S*| 붙\S*)?|표[현시]\S*)|numbered (?:from )?([01]) ?(?:to|through|, ?2, ?…,) ?({number})",
        Numbered,
    ),
    (
        r"({number})개 이하의 테스트|최대 ({number})개의 테스트|(?:at most|up to) ({number}) test",
        MostCases,
    ),
    (
        r"^\W*(?:(?:입력으로 )?주어지는 |입력되는 |입력의 )?모든 (?:입력값?|수|값|숫자)(?:은|는) (?:모두 )?정수\S*$|^(?:\(.*\) )?all (?:the |of the )?(?:input )?(?:values|numbers)(?: in (?:the )?input)? are integers\W*$|^.*표준 ?입력을 사용.*$|표준 ?입력|\(?inclusive\)?|\(포함\)",
        Nothing,
    ),
    (
        r"(?:\d|{name}) ?번?부터 {number} ?번?까지 (?:차례|순서)\S*|\d ?번째? ?(?:\S+ ?)?부터|\d차원|[12]d\b|[01].(?:indexed|based)|(?:{name}|{number}) ?번째?|\d(?:st|nd|rd|th)\b|^\W*lines? {number}(?: ?\.\. ?{number})?:",
        Nothing,
    ),
    (r"({number}) ?[≤<] ?([가-힣][가-힣 ]*?|[a-z][a-z ]{4,}?) ?[≤<] ?({number})", NounBetween),
    (
        r"\((?:added|fixed) [^)]*\)|\( ?= ?{number}\)|^{name} ?= ?\[[^\]]*\]$|(?:for (?:each|all|every) )?{name} ?= ?[012], ?(?:\d, ?)*…,? ?{number}",
        Nothing,
    ),
    (
        r"(?:either |at least one of the following holds: )?({name}) ?≠ ?({name}) or ({name}) ?≠ ?({name})|at least one of the following holds: ({name}) ?≠ ?({name}) and ({name}) ?≠ ?({name})",
        EitherDiffers,
    ),
    (r"= ?({item}(?:(?: ?(?:또는|or) ?{item})+|(?:, ?\d)+\b(?: |$)))|= ?({quote})", OneOf),
    (r"\( ?≤ ?({number}) ?\)", AtMost),
    (r"\( ?< ?({number}) ?\)", Below),
    (
        r"([23])의 (?:거듭 ?)?제곱\S*|([23])\^{name} ?꼴|powers? of ([23])\b",
        Rule("{n}^63 % {x} == 0 | {x} == 0 or {n}^63 % {x} == 0"),
    ),
    ("[≤≥<>=≠]|{name}", Formulas),
    (
        r"(?:contains?|has|there is) at least one ({item})(?:\W|$)|({quote}|\d)[은는이가] (?:적어도 (?:한 ?개|하나)|(?:한 ?개|하나) 이상)",
        Count(">= 1"),
    ),
    (
        r"(?:contains?|has|there is) exactly one ({item})(?:\W|$)|({quote}|\d)[은는이가] (?:단 |항상 |정확히 )?(?:한 ?개|하나|1개)",
        Count("== 1"),
    ),
    (r"0부터 9까지의? 숫자", Letters("0-9")),
    (
        r"(?:no|not (?:contain|have)(?: any)?) leading zero\w*(?: except (?:for )?(?:the )?(?:number )?(?:zero|0)(?: itself)?)?|(?:정수 0이 아니라면 )?(?:숫자 )?(?:0|{quote})으로 시작하지 않\S*",
        Rule("{x}[1] != \"0\" or len({x}) == 1"),
    ),
    // Bounds
    (
        r"(?:범위는|구간) \[(-?\d+), ?({number})\](?:에 (?:포함|속)\S*|이다|입니다)|({number}) ?~ ?({number})의 범위",
        Between,
    ),
    (r"({number}) ?\S{0,2} ?이상(?:이고|이며)?,? ?(?:길이 )?({number}) ?\S{0,2} ?이하", Between),
    (
        r"({number}) ?(?:자리|글자|도)?(?:~|부터|에서|[와과]) ?({number}) ?(?:자리|글자|도|[을를] 포함하는(?: 그)?)? ?(?:사이|까지의|범위)|(\d+) ?~ ?({number})(?:글자|자리)?|({number})[가-힣]{0,2}부터 ({number})[가-힣]{0,2}까지 있\S*",
        Between,
    ),
    (
        r"(?:int|32 ?비트)[^,]{0,12}범위|범위는 int|32 ?비트 부호 ?있는|(?:signed 32.bit|32.bit signed)",
        Rule("-2^31 <= {x}; {x} <= 2^31-1"),
    ),
    (
        r"between ({number}) and ({number})|(?:range|between) (?:of )?\[({number}), ?({number})\]|from ({number}) (?:to|through) ({number})|range ({number}) ?(?:…|\.\.) ?({number})|∈ ?\[({number}), ?({number})\]|\[([-\d][^,\]]*), ?({number})\] ?(?:의 )?(?:범위|구간)",
        Between,
    ),
    (
        r"({number}) ?\S{0,2}? ?보다 (?:크거나 같|같거나 크|작지 않|길거나 같)\S*|({number}) ?(?:개|자리|글자|자|명)? ?이상|(?:적어도|최소) ({number})",
        AtLeast,
    ),
    (
        r"({number}) ?\S{0,2}? ?보다 (?:작거나 같|같거나 작|크지 않|짧거나 같)\S*|(?:최대 ?)?({number}) ?(?:개|자리|글자|자|명)? ?(?:이하|이내)|최대 ?({number})(?:자리|글자|자|개의 숫자로)?|({number}) ?\S{0,2}?[을를이] (?:넘|초과하)\S*지 ?않\S*",
        AtMost,
    ),
    (r"(?:at least|not? (?:less|smaller) than|greater than or equal to) ({number})", AtLeast),
    (
        r"(?:at most|up to|not? (?:more|greater|larger|longer) than|less than or equal to|(?:not|n't|never) exceed(?:s|ing)?) ({number})",
        AtMost,
    ),
    (
        r"({number}) ?보다 (?:크|큰|큽)\S*|({number})[을를] 넘는다$|({number}) ?초과|(?:greater|larger) than ({number})",
        Above,
    ),
    (
        r"({number}) ?\S{0,2}? ?보다 (?:작|짧)\S*|({number}) ?미만|(?:less|smaller) than ({number})",
        Below,
    ),
    (
        r"길이[가는]? ({number}) ?(?:인|의|이|입|짜리)|({number}) ?글자[가의인로]|(?:of length|a length of) ({number})|({number})-(?:character|letter|digit)|length of {name} is ({number})",
        Length,
    ),
    (
        r"음이 아닌|음수가 아닌|non-?negative|(?:자연수|양의 정수) (?:또는|혹은) 0|0 (?:또는|혹은) (?:자연수|양의 정수)",
        Least("0"),
    ),
    (r"자연수|양의 정수|양수|\bpositive|natural number", Least("1")),
    (r"합이 ({number})인 (\d|[두세네])(?:개의| 개의)? (?:정수|수)", SumIs),
    // Kinds of number
    (r"짝수|\beven\b", Rule("{x} % 2 == 0")),
    (r"홀수|\bodd\b", Rule("{x} % 2 == 1")),
    (r"소수(?:[^점]|$)|\bprimes?\b", Rule("prime({x})")),
    (r"({number})의 배수|(?:multiples? of|divisible by) ({number})", Rule("{x} % {n} == 0")),
    (r"({number})[이가] 아[니닌닙]\S*", Rule("{x} != {n}")),
    // Lists
    (
        r"(?:an? \w+ (?:from|in|of)|one of) (?:the )?(?:array )?({name})$|({name})의 부분 ?문자열",
        Rule("{x} in {n}"),
    ),
    (
        r"(?:is |are )?(?:an? )?permutations?(?: of (?:the )?(?:integers |numbers )?(?:from |in the range )?[(\[]?[-\d,… ]*(?:to |through )?(?:{name}[-\d ]*)?[)\]]?)?|순열",
        Rule("permutation({x}) | 0 <= {x}; permutation({x})"),
    ),
    (r"(?:strictly (?:increasing|ascending))(?: order)?", Rule("sorted({x}); distinct({x})")),
    (r"(?:비내림|오름)차순|(?:non-?decreasing|ascending|increasing) order", Rule("sorted({x})")),
    // Graphs
    (
        r"(?:contains?|has|have|there (?:are|is)) (?:neither|no) (?:self.?loops?|(?:multi\w*|double|parallel).edges),? (?:n?or|and) (?:no )?(?:self.?loops?|(?:multi\w*|double|parallel).edges)|(?:graph is|and) simple|simple graph",
        Graph(&["simple({e})"]),
    ),
    (
        r"no (?:repeated|duplicate|multi\w*|parallel).(?:edges|roads|connections)|at most one (?:edge|road) between|(?:사이|잇는|연결하는)[^경]{0,20}(?:최대|많아야) (?:한|하나|1)\S*(?: 개\S*)?",
        Graph(&["simple({e})"]),
    ),
    (r"no self.?loops?", Graph(&["{u} != {v}"])),
    (
        r"(?:graph is|represents?|forms?|is) an? (?:valid |undirected )?tree|트리를 이[루룬]\S*|트리(?:이다|입니다|임이)",
        Graph(&["tree({n}, {e})"]),
    ),
    (r"(?:graph is|forms?) a forest|포레스트(?:이다|입니다|임이)", Graph(&["forest({e})"])),
    (
        r"(?:graph is|is|and) connected|(?:can be reached|is reachable) from (?:every|any)|possible to (?:travel|get|go) (?:between (?:any|every)|from (?:any|every))|연결 그래프(?:이|입|임)\S*",
        Graph(&["connected({n}, {e})"]),
    ),
    (
        r"directed acyclic graph|(?:contains?|has) no (?:directed )?cycles?",
        Graph(&["acyclic({e})"]),
    ),
    (
        r"(?:서로|모두) (?:다[르른릅]\S*|달라\S*)|중복\S*(?: [가-힣]+)? (?:없|않|존재하지 않|들어있지 않|갖지 않)\S*|중복 없\S*|(?:(?:같은|동일한) (?:\S+ (?:두 번|여러 번)|위치|좌표)|(?:위치|좌표|이름)[가이] 같은).{0,20}(?:없|않)\S*|(?:pairwise |all )?(?:distinct|different)|\bunique\b|no duplicates?",
        Distinct,
    ),
    // Words
    (
        r"({items}) ?(?:만으로|으?로만?) ?(?:이루어|구성)|(?:consist\w*(?: only)? of|contains? only|composed of)(?: only| the| characters?| letters?| digits)* +({items})",
        ListedLetters,
    ),
    (
        r"(?:알파벳|영어|영문|영)? ?대 ?[,/]? ?소문자|(?:upper|lower).?case (?:and|or) (?:upper|lower).?case",
        Letters("a-zA-Z"),
    ),
    (
        r"(?:알파벳 ?|영어 ?|영문 ?|영)*소문자(?: ?알파벳)?|lower.?case(?: english| latin)?(?: letters?| alphabet\w*)?|small (?:english|latin) letters?",
        Letters("a-z"),
    ),
    (
        r"(?:알파벳 ?|영어 ?|영문 ?|영)*대문자(?: ?알파벳)?|(?:upper.?case|capital)(?: english| latin)?(?: letters?| alphabet\w*)?",
        Letters("A-Z"),
    ),
    (r"알파벳|영문자|(?:english|latin) letters?", Letters(ANY_LETTER)),
    (
        r"숫자|\bdigits?\b(?: \(?(?:from )?\S ?(?:to|through|-) ?\S\)?\W*$)?|0, ?(?:1, ?)?…,? ?9",
        Letters("0-9"),
    ),
    (r"공백|띄어쓰기|\bspaces?\b", Letters(" ")),
    (r"binary string", Letters("01")),
    (r"\b2진수|이진수", Letters(BINARY)),
    (r"\b8진수", Letters(OCTAL)),
    (r"16진수", Letters(HEXADECIMAL)),
    (
        r"({items}) ?(?:중 ?의? ?(?:하나|한 ?가지))(?:[^는]|$)|({item} ?(?:또는|혹은) ?{items})|(?:is|are|be)(?: either| one of(?: the(?: following)?(?: letters| characters)?)?:?)? ({item}(?: ?, ?{item})* ?,? (?:or|and) {item})|(?:is|are) ({quote}|[\d.#])$",
        OneOf,
    ),
    (r"[은는] (?:항상 )?({number}) ?(?:입니다|이다)$", Equal),
    (
        r"({quote}|(?:^|[ ,(])-?\d\b) ?(?:은|는|이면|인 경우|일 경우|:|으?로[ ,]|means|represents|denotes|stands|indicates)",
        Code,
    ),
    (r"({quote})", Quotation),
]);

/// What is left of a sentence may still restrict the input, if it has one of these.
pub static WARNINGS: Table<()> = Table::new(&[
    (r"[≤≥<>=≠\\∈]|\d($|[^\d가-힣]|[개마명자이보은는과와으로의을를가부까만])", ()),
    (
        r"없[다으고습음]|않[는으고습음]($|[^ ])|아니[다며고]|아닙|경우만|만 (입력|주어)|[가-힣]만 ",
        (),
    ),
    (
        r"항상|보장|가정|반드시|무조건|유일|정확히|적어도|최[대소] |많아야|이[상하][이의인 ]|서로|중복|다르|같[다고으습]|존재|정렬|순으로|(하나|한 ?개|한 번|한 마리)(씩?만|이[다며고]| 있)|연결되어 있(다$|다[^는]|[고으])|시작[하한]|끝[나난]|실수|소수점|올바른",
        (),
    ),
    (
        r"\b(no|not|never|neither|none|guarantee\w*|assum\w*|exactly|least|most|exists?|valid|sorted|same|tree|unique|must|real|decimal|always|cannot|n't)\b",
        (),
    ),
    (
        r"제곱|원래|합이 |팰린드롬|회문|내림차순|(큰|작은|긴|짧은) \S+부터|균형|볼록|대칭|약수|배수|증가하|감소하|그래프[는가] [가-힣 ]+(이다|입니다)",
        (),
    ),
    (
        r"coprime|non.?zero|powers? of|palindrom|perfect|square (number|matrix)|scending|creasing|balanced|(regular|correct) (bracket|parenthes)|convex|symmetric|consecutive|divis[oi]|factor|multiple of|anagram|subsequence|bipartite|acyclic",
        (),
    ),
]);

/// All the words that may be left of an English sentence under Constraints, where each is a rule.
pub const HARMLESS: &str = "a an the is are be will of and or in for to on at by with from each all every any both either it its that which this these there where as has have given input inputs integer integers value values number numbers string strings character characters letter letters length element elements array consists consist consisting contains contain containing english only i j th inclusive if such satisfying sum sums graph edge edges node nodes pair pairs represents represented generated test testcases cases word words arrays lengths lies range between indexed coordinates composed two also";

/// A sentence that has no rule, and only tells what something means.
pub static EXPLANATIONS: Table<()> = Table::new(&[
    (
        r"의미|뜻|나타[내낸냅나]|표[시현]|주어[지진집져]|입력[된됩받]|들어[온옵]|이루어|구성|정수(이다|다|입니다)|정수\W*$|문자열(이다|입니다)|양방향|담[겨긴]|직사각형|^{names} ?[은는이가] .*(이다|입니다)",
        (),
    ),
    (
        r"\b(denot|represent|mean|describ|indicat|contain|follow|given|consist|integers?\b|strings?\b|format)",
        (),
    ),
]);

/// A sentence outside the input's sections that may promise something of the input.
pub static PROMISES: Table<()> = Table::new(&[
    (
        r"항상|보장|경우만|입력만|주어지지 않|가정(한다|하자|합니다|해도)|경우는 없|(모두|서로) 다(르다|릅니다|른 \S+(이다|입니다))|중복되지 않[는습]|(정?답|결과)[은이가는].{0,30}(보다 작|넘지 않|이하)",
        (),
    ),
    (
        r"(?i)guarantee|\bno (two )?\w+ (is|are|has|have|will|share)\b[^.]*\b(more than|same|twice)\b|^(all|each|the) .*(are|is) (all |pairwise )?(distinct|unique)\b|you (may|can) assume|(tests?|test ?cases|inputs?) (is|are) generated|answer (will |always )?(fits?|(does )?not exceed)",
        (),
    ),
    (
        r"(?i)\b(given|there is|you have) [^.,]*\b(sorted|(as|de)scending|(in|de)creasing order|distinct|unique|permutation|palindrom\w+ string|valid)\b|^\W?[a-z]\W? is (at least|at most|even|odd)\b",
        (),
    ),
    (
        r"(정렬된|정렬되어|차순으로).{0,30}주어|원래\S* (문장|문자열|단어)|적어도.{0,16}(있다|존재한다|있습니다)|^(여기서|단|이 ?때|또한?)?\W{0,3}[A-Za-z]\W{0,2}[은는] .{0,24}(이상|이하|짝수|홀수|배수)\S{0,4}(이다|입니다)",
        (),
    ),
    (
        r"(반드시|언제나) (존재|있)|(겹치는|같은|동일한|중복[되된]\S*) .{0,20}[은는] (존재하지 않[는습]|없[다습])|연결 ?그래프(이다|입니다)|서로 다른 \S+[이가] (하나씩 )?(들어|적혀|쓰여)|[A-Z] ?/ ?2\W{0,2}개(가|와|씩)",
        (),
    ),
]);
