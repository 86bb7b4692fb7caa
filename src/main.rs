//! The `stragglers` command.

fn main() -> std::process::ExitCode {
    stragglers::run()
}
