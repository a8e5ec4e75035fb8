//! The rule by which a language picks a form for a count.

/// C's operators with two operands, from the loosest to the tightest. One that starts another comes
/// after it.
const OPERATORS: [&[(&str, Operation)]; 6] = [
    &[("||", |a, b| (a != 0 || b != 0).into())],
    &[("&&", |a, b| (a != 0 && b != 0).into())],
    &[
        ("==", |a, b| (a == b).into()),
        ("!=", |a, b| (a != b).into()),
    ],
    &[
        ("<=", |a, b| (a <= b).into()),
        (">=", |a, b| (a >= b).into()),
        ("<", |a, b| (a < b).into()),
        (">", |a, b| (a > b).into()),
    ],
    &[("+", u64::wrapping_add), ("-", u64::wrapping_sub)],
    &[
        ("*", u64::wrapping_mul),
        ("/", |a, b| a.checked_div(b).unwrap_or(0)),
        ("%", |a, b| a.checked_rem(b).unwrap_or(0)),
    ],
];

type Operation = fn(u64, u64) -> u64;

/// No language's rule is half as long, and the limit keeps brackets from filling the stack.
const MOST_BYTES: usize = 400;

/// The expression in C that a file's `Plural-Forms` gives, such as `n != 1`.
pub(super) struct PluralRule(pub(super) String);

impl PluralRule {
    /// The index of the form for a count, or `None` if the rule is no expression.
    pub(super) fn form(&self, n: u64) -> Option<usize> {
        let rest = Some(self.0.as_str()).filter(|rule| rule.len() <= MOST_BYTES)?;
        let mut reader = Reader { rest, n };
        let form = reader.conditional()?.try_into().ok()?;
        reader.rest.trim().is_empty().then_some(form)
    }
}

/// Works an expression out as it reads it.
struct Reader<'a> {
    rest: &'a str,
    n: u64,
}

impl Reader<'_> {
    fn take(&mut self, symbol: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(symbol);
        rest.inspect(|rest| self.rest = rest).is_some()
    }

    fn conditional(&mut self) -> Option<u64> {
        let condition = self.operations(0)?;
        if !self.take("?") {
            return Some(condition);
        }
        let then = self.conditional()?;
        let otherwise = self.take(":").then(|| self.conditional())??;
        Some(if condition != 0 { then } else { otherwise })
    }

    fn operations(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(level) else {
            return self.operand();
        };
        let mut value = self.operations(level + 1)?;
        while let Some((_, operation)) = operators.iter().find(|(symbol, _)| self.take(symbol)) {
            value = operation(value, self.operations(level + 1)?);
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("n") {
            Some(self.n)
        } else if self.take("!") {
            Some((self.operand()? == 0).into())
        } else if self.take("(") {
            self.conditional().filter(|_| self.take(")"))
        } else {
            let number = self.rest.trim_start();
            self.rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
            number[..number.len() - self.rest.len()].parse().ok()
        }
    }
}
