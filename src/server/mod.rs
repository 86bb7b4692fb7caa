//! The `stragglers` command: the server and its tools.

mod assets;
mod banner;
mod check;
mod cli;
mod connections;
mod database;
mod document;
mod export;
mod headers;
mod router;
mod serve;
mod simulate;
mod socket;

use std::process::ExitCode;

use clap::Parser;

use self::cli::{Cli, Tool};

/// A command's result. The error is the one line that the user reads.
type Done = Result<(), String>;

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let done = match cli.tool {
        None => serve::serve(cli.serve),
        Some(Tool::Check(check)) => check.run(),
        Some(Tool::Simulate(simulate)) => simulate.run(),
        Some(Tool::Backup { file, database }) => database::back_up(&database, &file),
        Some(Tool::Import { file, database }) => database::import(&database, &file),
        Some(Tool::ExportSite { dir }) => export::export_site(&dir),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("stragglers: {why}");
            ExitCode::FAILURE
        }
    }
}
