//! `--jobs` bounds the programs that run at once.

use crate::support::*;

#[test]
fn one_job_runs_one_program_at_a_time_even_while_the_next_is_identified() {
    if !have("python3") {
        return;
    }
    let dir = Sandbox::with(&[]);
    let log = dir.path("log");
    let source = format!(
        "import time\nlog = open({log:?}, 'a', buffering=1)\n\
         log.write('in\\n'); time.sleep(0.05); log.write('out\\n'); print(4)"
    );
    ["a.py", "b.py", "c.py", "d.py"].iter().for_each(|name| dir.write(name, &source));
    // A warm run can be stopped halfway on a busy machine, but then it is over before the next.
    dir.snl("test --unconfined -j1 --fail-fast a.py b.py c.py d.py").says(1, &["d.py"]);
    assert!(!dir.read("log").contains("out\nout\n"), "{}", dir.read("log"));
}
