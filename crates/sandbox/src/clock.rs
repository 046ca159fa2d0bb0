//! The time that a program is charged for.
//!
//! Wall time would blame it for a busy machine, and CPU time would let it sleep for ever. So it
//! pays for the CPU that it used and the time that it slept, but not for waiting for a core. It
//! never pays more than the wall time, or a runtime's helper threads would count against it.

use std::time::{Duration, Instant};

use crate::supervisor::Sample;

pub(crate) struct Clock {
    started: Instant,
    wall: Duration,
    cpu: Duration,
    asleep: Duration,
    /// The charge and the wall time at the last restart.
    forgiven: (Duration, Duration),
}

impl Clock {
    pub(crate) fn start() -> Clock {
        let zero = Duration::ZERO;
        Clock {
            started: Instant::now(),
            wall: zero,
            cpu: zero,
            asleep: zero,
            forgiven: (zero, zero),
        }
    }

    pub(crate) fn tick(&mut self, sample: &Sample, interval: Duration) {
        self.advance(self.started.elapsed(), sample, interval);
    }

    fn advance(&mut self, wall: Duration, sample: &Sample, interval: Duration) {
        let used = sample.cpu.saturating_sub(self.cpu);
        if !sample.busy {
            // If we were held up ourselves, we do not know what the program did meanwhile.
            self.asleep += (wall - self.wall).min(2 * interval).saturating_sub(used);
        }
        (self.wall, self.cpu) = (wall, self.cpu + used);
    }

    pub(crate) fn total(&self) -> Duration {
        self.wall.min(self.cpu + self.asleep)
    }

    /// Since the last restart.
    pub(crate) fn charged(&self) -> Duration {
        self.total().saturating_sub(self.forgiven.0)
    }

    pub(crate) fn restart(&mut self) {
        self.forgiven = (self.forgiven.0 + self.charged(), self.wall);
    }

    pub(crate) fn is_past(&self, limit: Duration) -> bool {
        // The second test ends a program that is stuck on a disk, and so never charged.
        self.charged() > limit || self.wall - self.forgiven.1 > 30 * limit + Duration::from_secs(10)
    }

    pub(crate) fn stop(&mut self, cpu: Duration) {
        (self.wall, self.cpu) = (self.started.elapsed(), self.cpu.max(cpu));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The charge after ten seconds, sampled every 10 ms.
    fn charged_millis(cpu_per_tick: u64, busy: bool) -> u128 {
        let (mut clock, tick) = (Clock::start(), Duration::from_millis(10));
        for count in 1..=1000 {
            let cpu = Duration::from_millis(cpu_per_tick) * count;
            clock.advance(tick * count, &Sample { cpu, busy, ..Sample::default() }, tick);
        }
        clock.charged().as_millis()
    }

    #[test]
    fn work_and_sleep_are_charged_but_not_waiting_or_extra_threads() {
        assert_eq!(charged_millis(10, true), 10_000);
        assert_eq!(charged_millis(0, false), 10_000);
        assert_eq!(charged_millis(1, true), 1_000);
        assert_eq!(charged_millis(40, true), 10_000);
    }
}
