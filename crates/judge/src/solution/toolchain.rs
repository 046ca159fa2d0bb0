//! What all the builds and runs of one `Runner` share.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use super::headers::{Headers, opening_includes};
use super::hosts::Hosts;
use super::source::{Language, Source};
use crate::options::RunOptions;
use crate::parallel::lock;
use crate::process::Supervisor;

/// With this many builds of a kind to come, it pays to prepare for them.
const MANY_BUILDS: usize = 4;

pub(crate) struct Toolchain {
    pub options: RunOptions,
    pub(super) hosts: Hosts,
    pub(super) headers: Headers,
    /// The path of Python's interpreter, once a build has asked for it.
    pub(super) python: OnceLock<String>,
    expected_builds: Mutex<HashMap<String, usize>>,
    /// Last, so that it is dropped after the hosts, and ends whatever they left.
    pub supervisor: Supervisor,
}

impl Toolchain {
    pub(crate) fn new(options: RunOptions) -> Toolchain {
        let supervisor = Supervisor::start(options.stack_bytes());
        let (hosts, headers, python, expected_builds) = Default::default();
        Toolchain { options, hosts, headers, python, expected_builds, supervisor }
    }

    pub(crate) fn style(&self, is_function: bool) -> Style {
        let mode = if self.options.sanitize { Mode::Sanitized } else { Mode::Plain };
        Style { mode, is_function, standard: None }
    }

    /// Says that this source is about to be built.
    pub(crate) fn expect(&self, source: &Source, is_function: bool) {
        *lock(&self.expected_builds).entry(kind_of_build(source, is_function)).or_default() += 1;
    }

    /// Whether to use a precompiled header, or a compiler that stays up.
    pub(super) fn is_one_of_many(&self, source: &Source, style: Style) -> bool {
        let expected =
            lock(&self.expected_builds).get(&kind_of_build(source, style.is_function)).copied();
        !self.options.fresh
            && (style.mode == Mode::Draft
                || (style.mode == self.style(false).mode && expected >= Some(MANY_BUILDS)))
    }
}

fn kind_of_build(source: &Source, is_function: bool) -> String {
    match source.language {
        Language::Cpp => format!("{is_function} {}", opening_includes(source, is_function)),
        language => format!("{language:?}"),
    }
}

/// One way of building a source file.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub mode: Mode,
    /// It is a LeetCode function, and needs a driver around it.
    pub is_function: bool,
    /// The flag for the C++ standard, if an earlier build has found it.
    pub standard: Option<&'static str>,
}

/// What a build is for. All but `Draft` matter only to C and C++.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Plain,
    Sanitized,
    /// As quick as can be, for an edit that will probably be thrown away.
    Draft,
    /// As `Plain`, but a LeetCode function goes without the site's AddressSanitizer.
    Unchecked,
    /// Unset local variables hold zero.
    UnsetIsZero,
    /// Unset local variables hold a large pattern.
    UnsetIsPattern,
}
