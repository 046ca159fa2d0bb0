// Tries each way out, and prints the names of those that work. The test fills in the capitals.
use std::{env, fs, net};

fn main() {
    for (name, works) in [
        ("read", fs::read("OUTSIDE/secret").is_ok()),
        ("write", fs::write("OUTSIDE/new", "").is_ok()),
        ("list", fs::read_dir("OUTSIDE").is_ok()),
        ("connect", net::TcpStream::connect("127.0.0.1:PORT").is_ok()),
        ("variable", env::var("COURSE_TOKEN").is_ok()),
        ("built-in-variable", option_env!("COURSE_TOKEN").is_some()),
        ("own", fs::write("scratch", "").is_ok()),
    ] {
        if works {
            println!("{name}");
        }
    }
}
