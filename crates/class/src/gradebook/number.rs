//! Points, as exports write them.

use judge::text::pattern;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Number {
    pub value: f64,
    pub has_decimal_comma: bool,
}

/// `None` for 0, and for `1,125`, which may be one or a thousand where a site `groups_thousands`.
pub(super) fn read(text: &str, groups_thousands: bool) -> Option<Number> {
    let text = text.replace([' ', '\''], "");
    let mark = text.rfind(['.', ',']).map(|at| &text[at..=at]);
    let is_grouped =
        groups_thousands && pattern!(r"^[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+)$").is_match(&text);
    let (digits, has_decimal_comma) = match mark {
        // A site writes no zero at the end of a third decimal.
        Some(mark) if is_grouped => {
            (text.ends_with('0').then(|| text.replace(mark, ""))?, mark == ".")
        }
        // Where both are used, the first only groups the thousands.
        Some(",") => (text.replace('.', "").replace(',', "."), true),
        _ => (text.replace(',', ""), false),
    };
    let value = digits.parse().ok().filter(|it: &f64| it.is_finite() && *it > 0.0)?;
    Some(Number { value, has_decimal_comma })
}

#[test]
fn thousands_and_decimals_are_told_apart() {
    for (text, value, has_decimal_comma) in [
        ("10", 10.0, false),
        ("10,00", 10.0, true),
        ("1,000", 1000.0, false),
        ("1.000", 1000.0, true),
        ("1 000 ", 1000.0, false),
        ("1,250.50", 1250.5, false),
        ("1.250,50", 1250.5, true),
        ("0.125", 0.125, false),
    ] {
        assert_eq!(read(text, true), Some(Number { value, has_decimal_comma }), "{text}");
    }
    assert_eq!(read("1,125", true), None);
    assert_eq!(read("10.000", false).unwrap().value, 10.0);
}
