//! Numbers with their units.

/// `1 roll`, `2 rolls`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `512 MiB`, `3.4 MiB`.
pub fn mebibytes(bytes: u64) -> String {
    format!("{} MiB", (bytes as f64 / 1048576.0 * 10.0).round() / 10.0)
}
