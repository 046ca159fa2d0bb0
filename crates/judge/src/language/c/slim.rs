//! A `<bits/stdc++.h>` with only what one source may need. Reading the real one is most of a build.

use crate::build::Source;

/// These are quick to read, or have too many names to list.
const ALWAYS: &str = "cassert cctype climits cmath cstdint cstdio cstdlib cstring algorithm limits \
    numeric string utility vector";
/// Each header, with parts of the names that call for it.
const WHEN_NAMED: &[(&str, &str)] = &[
    ("array", "array"),
    ("bitset", "bitset"),
    ("deque", "deque"),
    ("functional", "function greater less"),
    ("iostream", "cin cout cerr ios stream endl"),
    ("list", "list"),
    ("map", "map"),
    ("queue", "queue"),
    ("set", "set"),
    ("sstream", "stringstream"),
    ("stack", "stack"),
    ("tuple", "tuple tie"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
];

/// What a compiler says of a name from a header that was left out.
pub(super) const LACKS_A_HEADER: &str = r"not declared|not been declared|undeclared|not a member|not name a|no (?:member|template|type) named|unknown type|incomplete type";

pub(super) fn header(source: &Source) -> String {
    let is_named = |names: &str| names.split(' ').any(|name| source.text.contains(name));
    let named = WHEN_NAMED.iter().filter(|it| is_named(it.1)).map(|it| it.0);
    ALWAYS.split(' ').chain(named).map(|name| format!("#include <{name}>\n")).collect()
}
