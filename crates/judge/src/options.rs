//! The limits and settings of a run.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use snl_core::Problem;

/// How solutions are built and run.
pub struct RunOptions {
    /// For one run.
    pub time_limit: Duration,
    /// The user set that limit, so it holds for every run as it is.
    pub is_time_given: bool,
    /// For one run.
    pub memory_mib: u32,
    /// Runs at once; one for each core by default.
    pub jobs: Option<NonZeroUsize>,
    /// Build C and C++ with address, undefined-behaviour and container checks.
    pub sanitize: bool,
    /// The problem that the solutions solve. By default it is worked out for each.
    pub problem: Option<Problem>,
    /// Start a new process for every run and every build, and build one solution at a time.
    pub fresh: bool,
    /// Build and run source files with the user's own rights.
    pub unconfined: bool,
    /// What no program may read, even if it lies among a tool's files.
    pub private: Vec<PathBuf>,
}

impl RunOptions {
    /// Half of the memory limit, so that endless recursion is a stack overflow and not an MLE.
    pub(crate) fn stack_bytes(&self) -> u64 {
        u64::from(self.memory_mib / 2).clamp(8, 512) << 20
    }
}
