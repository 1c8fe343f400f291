//! Inputs that are scaled down, and those that are changed to be slower.

use super::{lines, read, shape};

#[test]
fn a_scaled_input_keeps_its_order_and_its_ranges() {
    let rules = "1 <= N, Q <= 100; 1 <= A <= 99; 1 <= l <= r <= N";
    let shape = shape("N Q; A[N]; Q times: l r", rules);
    let data = read(&shape, &lines("8 6/9 8 7 6 5 4 3 2/1 8/1 8/3 7/3 7/5 6/5 6"));
    let scaling = &shape.scalings(&data)[0];
    assert_eq!(shape.names_of(scaling, None), ["N", "Q"]);
    assert_eq!(shape.limit_of(&data, scaling, None), Some(100));
    let half = shape.scaled(&data, scaling, 4).unwrap();
    assert_eq!(shape.render(&half), lines("4 3/9 7 5 3/1 4/2 4/3 3"));
}

#[test]
fn no_limit_is_given_that_another_rule_forbids() {
    let limit = |rules| {
        let shape = shape("N M", rules);
        let data = read(&shape, "10 10");
        shape.limit_of(&data, &shape.scalings(&data)[0], None)
    };
    assert_eq!(limit("1 <= N, M <= 1000"), Some(1000));
    assert_eq!(limit("1 <= N, M <= 1000; N * M <= 1000"), None);
}

#[test]
fn a_heavier_input_has_more_cases_or_a_funnel() {
    let heavier = |input, rules, text| {
        let shape = shape(input, rules);
        let first = shape.heavier(read(&shape, &lines(text)), None, 2).next();
        shape.render(&first.unwrap())
    };
    let rules = "1 <= T <= 5; 1 <= N, A <= 9";
    let copies = heavier("T; T times: (N; A[N])", rules, "2/1/7/2/8 9");
    assert_eq!(copies, lines("4/1/7/2/8 9/1/7/2/8 9"));
    let rules = "1 <= N, M <= 4; 1 <= u, v, s, t <= N; 1 <= w <= 5";
    let funnel = heavier("N M; M times: u v w; s t", rules, "4 4/2 3 1/3 1 1/4 4 1/1 3 1/2 2");
    assert_eq!(funnel, lines("4 4/1 2 5/1 2 4/2 3 3/2 4 2/1 4"));
}
