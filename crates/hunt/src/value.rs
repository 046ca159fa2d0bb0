//! The values that a watched run logs.

/// Pieces of code with their values.
pub(crate) type Values = Vec<(String, Value)>;

/// What a watch can tell of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Number(i64),
    /// A fraction, infinity, or a number too large to be logged exactly, by the bits of its `f64`.
    Real(u64),
    Truth(bool),
    /// A string of digits.
    Text(i64),
    /// A list or an object, by its identity.
    Object(i64),
    /// It is not set, or is none of those.
    Nothing,
}

impl Value {
    /// Every language logs a whole number below this with all its digits.
    pub(crate) const EXACT: f64 = 1e15;

    pub(crate) fn read(word: &str) -> Value {
        let number = |digits: &str| digits.parse().ok();
        let value = match (word.strip_prefix('\''), word.strip_prefix('@')) {
            (Some(text), _) => number(text).map(Value::Text),
            (_, Some(id)) => number(id).map(Value::Object),
            _ if let Ok(truth) = word.parse() => Some(Value::Truth(truth)),
            _ => number(word).map(Value::Number).or_else(|| {
                let real = word.parse::<f64>().ok().filter(|it| !it.is_nan())?;
                let is_whole = real.fract() == 0.0 && real.abs() < Value::EXACT;
                Some(if is_whole {
                    Value::Number(real as i64)
                } else {
                    Value::Real(real.to_bits())
                })
            }),
        };
        value.unwrap_or(Value::Nothing)
    }

    /// For comparing counts. A huge one may be rounded, and so must not be quoted.
    pub(crate) fn number(self) -> Option<i64> {
        match self {
            Value::Number(number) | Value::Text(number) => Some(number),
            Value::Truth(truth) => Some(truth.into()),
            Value::Real(bits) => {
                Some(f64::from_bits(bits)).filter(|it| it.abs() >= Value::EXACT).map(|it| it as i64)
            }
            Value::Object(_) | Value::Nothing => None,
        }
    }

    pub(crate) fn is_number(self) -> bool {
        !matches!(self, Value::Object(_) | Value::Nothing)
    }

    /// Two such values may look the same, and differ.
    pub(crate) fn is_rounded(self) -> bool {
        matches!(self, Value::Real(bits) if f64::from_bits(bits).is_finite())
    }
}

#[cfg(test)]
mod tests {
    use super::Value;

    #[test]
    fn only_a_number_with_all_its_digits_is_taken_as_exact() {
        let real = |real: f64| Value::Real(real.to_bits());
        for (word, value) in [
            ("9223372036854775807", Value::Number(i64::MAX)),
            ("1e+09", Value::Number(1_000_000_000)),
            ("7.0", Value::Number(7)),
            ("1267650600228229401496703205376", real(2f64.powi(100))),
            ("4.55743088879883e+18", real(4.55743088879883e18)),
            ("2.5", real(2.5)),
            ("Infinity", real(f64::INFINITY)),
            ("-inf", real(f64::NEG_INFINITY)),
            ("true", Value::Truth(true)),
            ("-nan", Value::Nothing),
        ] {
            assert_eq!(Value::read(word), value, "{word}");
        }
    }
}
