use super::*;
use crate::source::{File, Files};

fn files(language: Language, text: &str) -> Files {
    Files::new(File::new("a", text), language)
}

/// The function's name, and the type of each parameter and of its answer.
fn found(language: Language, text: &str) -> Result<String, Uncallable> {
    fn shown(kind: &Type) -> String {
        match kind {
            Type::Whole(range) => format!("i{}", range.end().ilog2() + 2),
            Type::List(element) => format!("[{}]", shown(element)),
            other => format!("{other:?}"),
        }
    }
    let callee = files(language, text).function(Wanted::default())?;
    let types = Vec::from_iter(callee.parameters.iter().map(|it| shown(&it.kind)));
    Ok(format!("{}({}) {}", callee.name, types.join(" "), shown(&callee.returns)))
}

#[test]
fn the_entry_point_is_found_among_its_helpers() {
    use Language::{C, Cpp, Java, JavaScript, Kotlin, Python};
    for (language, text, signature) in [
        (Python, "def gcd(a, b): pass\ndef solution(n: str, m=1): pass", "solution(Any) Any"),
        (Python, "def solution(a): pass\ndef solution(a, b): pass", "solution(Any Any) Any"),
        (
            Python,
            "class Solution:\n def walk(self, at): pass\n def depth(self, root: Optional[TreeNode]) -> int:\n  def go(): pass\n  return self.walk(root)",
            "depth(TreeNode) i128",
        ),
        (
            Python,
            "class Solution(object):\n def turn(self, head):\n  \"\"\"\n  :type head: Optional[ListNode]\n  :rtype: None Do not return anything.\n  \"\"\"\n  return 7 // 2",
            "turn(ListNode) Nothing",
        ),
        (
            Python,
            "def flatten(a):\n def go(): return 1\n a.sort(key=lambda x: x)",
            "flatten(Any) Nothing",
        ),
        (
            JavaScript,
            "var turn = a => { const f = () => { return 1; }; a.sort((x, y) => x - y); };",
            "turn(Any) Nothing",
        ),
        (JavaScript, "var fib = n => n;\nfunction check() { fib(5); }\ncheck();", "fib(Any) Any"),
        (
            JavaScript,
            "function memoize(f) { return f; }\nconst solution = memoize(n => n);",
            "solution() Any",
        ),
        (JavaScript, "const solution = s => s.replace(/[({'\"]/g, '');", "solution(Any) Any"),
        (
            JavaScript,
            "/** @param {ListNode[]} lists\n @return {void} */\nvar merge = function(lists) { two(); };\nfunction two() {}",
            "merge([ListNode]) Nothing",
        ),
        (
            Java,
            "class Solution { class Edge { Edge(int a) {} int cost() { return 0; } } private int f(int a) { return a; } public List<List<String>> group(final char b[][], Long k) { return null; } }",
            "group([[Character]] i64) [[Text]]",
        ),
        (
            Cpp,
            "int solution(int); bool less(int a, int b) { return 0; } std::vector<long long> solution(const vector<vector<char>> &a, double x) { return {}; } int main() {}",
            "solution([[Character]] Decimal) [i64]",
        ),
        (
            C,
            "bool solution(const char* s, int** a, size_t a_rows, size_t a_cols, int b[], size_t b_len, int k) { return 0; }",
            "solution(Text [[i32]] [i32] i32) Boolean",
        ),
        (
            Kotlin,
            "class Solution { fun solution(a: Array<IntArray>, s: String): LongArray = longArrayOf() }",
            "solution([[i32]] Text) [i64]",
        ),
    ] {
        assert_eq!(found(language, text).as_deref(), Ok(signature), "{text}");
    }
}

#[test]
fn a_choice_between_two_is_the_users_or_the_other_programs() {
    let two = files(Language::Python, "def one(a): return 1\ndef two(a): return 2");
    let names = ["one".to_owned(), "two".to_owned()];
    assert_eq!(two.function(Wanted::default()), Err(Uncallable::Several(names.to_vec())));
    let chosen = two.function(Wanted { names: &names[1..], ..Wanted::default() }).unwrap();
    assert_eq!(chosen.name, "two");
    assert_eq!(two.function(Wanted { like: Some(&chosen), ..Wanted::default() }), Ok(chosen));
}

#[test]
fn a_class_to_design_is_named() {
    for (language, text) in [
        (
            Language::Java,
            "class Cache { public Cache(int n) {} public int get(int k) { return 0; } }",
        ),
        (Language::Cpp, "class Cache { public: Cache() {} int get(int k) { return 0; } };"),
        (
            Language::JavaScript,
            "var Cache = function(n) {};\nCache.prototype.get = function(k) {};",
        ),
    ] {
        assert_eq!(found(language, text), Err(Uncallable::ClassToDesign("Cache".into())), "{text}");
    }
}

#[test]
fn a_division_of_python_2_is_refused() {
    let older =
        |body| format!("class Solution(object):\n def half(self, n):\n  ':rtype: int'\n  {body}");
    assert_eq!(found(Language::Python, &older("return n / 2")), Err(Uncallable::Python2));
    assert!(found(Language::Python, &older("return n / 2.0 if n // 2 else '/'")).is_ok());
}

#[test]
fn a_name_that_a_trial_has_set_may_be_set_again() {
    let files =
        files(Language::Python, "def solution(n): pass\nx = solution(1)\nx = []\nx.append(1)");
    let (code, callee) = (files.code(), files.function(Wanted::default()).unwrap());
    assert_eq!(own_trials(&code, &callee).len(), 1);
}

#[test]
fn trials_are_left_out_and_what_the_function_needs_is_kept() {
    for (language, kept, trials) in [
        (
            Language::Python,
            "import sys\nsys.setrecursionlimit(9999)\ninput = sys.stdin.readline\nD = [1]\nfor i in range(9):\n    D.append(i)\n    print(D)\ndef build():\n    solution = 1\nE = build()\ndef solution(n):\n    print(n)\n",
            &[
                "a, b = solution(1)",
                "c = a + 1",
                "n = int(sys.stdin.readline())",
                "if __name__ == '__main__':\n    solution(int(input()))",
            ][..],
        ),
        (
            Language::JavaScript,
            "const D = [1], log = console.log\nconst solution = (n) =>\n  D[n]\nfunction test() { solution(2); }\nsolution.memo = {}\nsolution.memo[0] = 1\n",
            &["let a = solution(1);", "test()", "module.exports = solution"],
        ),
    ] {
        let files = files(language, &format!("{kept}{}", trials.join("\n")));
        let (code, callee) = (files.code(), files.function(Wanted::default()).unwrap());
        let left_out = own_trials(&code, &callee).into_iter().map(|span| &code.text[span]);
        assert_eq!(Vec::from_iter(left_out), trials);
    }
}
