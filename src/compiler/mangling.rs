//! The little that Xiti needs to read in C++'s mangled names.

use super::ir::syntax;

/// The name of a function as the source has it, without its class or namespace.
pub fn readable(symbol: &str) -> String {
    let symbol = syntax::unquoted(symbol);
    let Some(mut rest) = symbol.strip_prefix("_Z") else { return symbol.into() };
    let is_nested = rest.starts_with('N');
    let (mut name, mut depth) = ("", 0_usize);
    rest = rest.trim_start_matches(['N', 'K', 'L']);
    while let Some(first) = rest.chars().next() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let length = rest[..digits].parse().map_or(0, |length: usize| length.saturating_add(digits));
        match (first, rest.get(digits..length)) {
            ('B', _) if depth == 0 => break,
            (_, Some(part)) if digits > 0 => {
                name = if depth == 0 { part } else { name };
                rest = &rest[length..];
                if !is_nested {
                    break;
                }
                continue;
            }
            // A substitution such as `S3_` has digits of its own.
            ('S', _) if !rest.starts_with("St") => rest = &rest[rest.find('_').unwrap_or_default()..],
            ('I' | 'N', _) => depth += 1,
            ('E', _) if depth == 0 => break,
            ('E', _) => depth -= 1,
            _ => {}
        }
        rest = rest.get(1..).unwrap_or_default();
    }
    name.to_owned()
}

fn is_standard(symbol: &str) -> bool {
    let symbol = symbol.trim_start_matches(['@', '"']);
    symbol.starts_with("_ZNSt3__2") || symbol.starts_with("_ZNKSt3__2")
}

/// A standard container's `operator[]` or `at`.
pub fn is_subscript(symbol: &str) -> bool {
    is_standard(symbol) && (symbol.contains("EixB") || symbol.contains("E2atB") || symbol.ends_with("E2atEm"))
}

/// A string's `find`, or one of its kind.
pub fn searches_text(symbol: &str) -> bool {
    let is_of_text = symbol.starts_with("@_ZNKSt3__2") && symbol.contains("basic_string");
    is_of_text && readable(symbol).contains("find")
}

pub fn gives_size(symbol: &str) -> bool {
    searches_text(symbol) || is_standard(symbol) && ["size", "length"].contains(&readable(symbol).as_str())
}

/// `std::min` or `std::max`, which read both their arguments.
pub fn compares(symbol: &str) -> bool {
    ["@_ZNSt3__23minB", "@_ZNSt3__23maxB"].iter().any(|start| symbol.starts_with(start))
}

pub fn is_of_streams(symbol: &str) -> bool {
    is_standard(symbol) && (symbol.contains("basic_istream") || symbol.contains("basic_ostream"))
}

/// `<<` of a `const char *`.
pub fn prints_text(symbol: &str) -> bool {
    symbol.starts_with("@_ZNSt3__2lsB") && symbol.ends_with("PKc")
}

/// `>>` or `getline` into an array of `char`.
pub fn reads_text(symbol: &str) -> bool {
    is_of_streams(symbol)
        && (symbol.starts_with("@_ZNSt3__2rsB") && symbol.contains("_P") || symbol.contains("7getline"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    const AT: &str = "_ZNSt3__26vectorIiNS_9allocatorIiEEE2atB9fqn220106Em";

    #[test]
    fn a_name_is_found_among_classes_and_template_arguments() {
        let symbols = ["@main", "_Z6mysortPii", "_ZN5Stack4pushEi", "_ZL4leapi", "_ZNSt3__24stoiERKS2_", AT];
        assert_eq!(symbols.map(readable), ["main", "mysort", "push", "leap", "stoi", "at"]);
        assert!(is_subscript(AT) && !is_subscript("_ZN5StackixEi"));
    }

    #[test]
    fn any_name_can_be_read() {
        testing::for_all(300, testing::damaged(vec![AT.into()]), |symbol| {
            assert!(readable(&symbol).len() <= 3 * symbol.len());
        });
    }
}
