//! The program in a Jupyter notebook: its code cells, in order.

use anyhow::{Context, Result};
use judge::text::pattern;
use serde_json::Value;
use snl_core::decode;

/// The extension of its language, with the dot, and its code.
pub(super) fn program(bytes: &[u8]) -> Result<(String, String)> {
    let notebook: Value = serde_json::from_str(&decode(bytes)).context("it is not a notebook")?;
    let cells = notebook["cells"].as_array().into_iter().flatten();
    let code = cells.filter(|cell| cell["cell_type"] == "code").map(|cell| {
        let text = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            text => text.as_str().unwrap_or_default().to_owned(),
        };
        // Lines for the notebook itself are no code. Any other `%%` gives its cell to another tool.
        let is_code =
            !text.starts_with("%%") || pattern!("^%%(?:time|capture|writefile)").is_match(&text);
        let text = pattern!(r"(?m)^([ \t]*)([%!][%A-Za-z].*)").replace_all(&text, "${1}pass  # $2");
        if is_code { format!("{}\n\n", text.trim_end()) } else { String::new() }
    });
    let extension = notebook["metadata"]["language_info"]["file_extension"].as_str();
    Ok((extension.unwrap_or(".py").to_owned(), code.collect()))
}
