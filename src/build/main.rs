//! Builds the browser's half of the app and gathers it, with the words, style and art, for the
//! binary to embed. So `cargo install` needs no other tool.

#[cfg(feature = "ssr")]
mod bundle;
mod languages;
mod sources;
mod stories;
#[cfg(feature = "ssr")]
mod wasm;

use std::{env, path::PathBuf};

use sources::Result;

fn main() {
    if let Err(error) = build() {
        println!("cargo::error={error}");
    }
}

fn build() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    languages::write(&out)?;
    stories::write(&out)?;
    #[cfg(feature = "ssr")]
    bundle::write(&out)?;
    Ok(())
}
