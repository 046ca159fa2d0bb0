//! The `snl` binary, end to end.

#[cfg(unix)]
mod archives;
mod cells;
mod cheating;
mod check;
mod claims;
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod corpus;
mod detours;
mod docs;
mod downloads;
mod drivers;
mod exports;
#[cfg(unix)]
mod fairness;
mod findings;
mod fix;
mod gradebook;
mod hunt;
mod identifying;
mod jobs;
mod languages;
mod layouts;
mod lenient;
mod lines;
mod losses;
#[cfg(unix)]
mod machines;
#[cfg(unix)]
mod processes;
mod projects;
mod reasons;
mod retry;
#[cfg(unix)]
mod saving;
mod show;
mod sites;
mod slips;
mod solve;
mod support;
mod survivors;
mod test;
mod traps;
#[cfg(unix)]
mod warm;
mod wording;
mod zips;
