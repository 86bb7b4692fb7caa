//! Carrying out the command line.

use std::process::ExitCode;

use clap::Parser;

use super::{
    Done,
    arguments::{Cli, Serve, Tool},
    database, export,
};
use crate::server;

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let done = match cli.tool {
        None => serve(cli.serve),
        Some(Tool::Check(check)) => check.run(),
        Some(Tool::Simulate(simulate)) => simulate.run(),
        Some(Tool::Backup { file, database }) => database::back_up(&database, &file),
        Some(Tool::Import { file, database }) => database::import(&database, &file),
        Some(Tool::ExportSite { dir, public_url }) => {
            export::export_site(&dir, public_url.as_ref())
        }
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("stragglers: {why}");
            ExitCode::FAILURE
        }
    }
}

fn serve(serve: Serve) -> Done {
    server::serve(server::Options {
        location: serve.database.location()?,
        addr: serve.addr,
        public_url: serve.public_url,
        trust_proxy: serve.trust_proxy,
        push: serve.push,
        limits: serve.limits,
    })
}
