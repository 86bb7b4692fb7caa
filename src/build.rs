//! Builds the browser's half of the app and gathers it, with the style and art, for the binary to
//! embed. So `cargo install` needs no other tool.

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    println!("cargo::rerun-if-changed=locales");
    let out = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap());
    let mut files: Vec<_> = std::fs::read_dir("locales/en")
        .unwrap()
        .map(|f| f.unwrap().path())
        .collect();
    files.sort();
    let text: String = files
        .iter()
        .map(|f| std::fs::read_to_string(f).unwrap())
        .collect();
    std::fs::write(out.join("en.ftl"), text).unwrap();
    #[cfg(feature = "ssr")]
    if let Err(error) = bundle::write() {
        println!("cargo::error={error}");
    }
}

#[cfg(feature = "ssr")]
mod bundle {
    use std::{
        env, fs,
        io::Write,
        path::{Path, PathBuf},
        process::Command,
    };

    use sha2::{Digest, Sha256};

    type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
    type Asset = (String, Vec<u8>);

    const TARGET: &str = "wasm32-unknown-unknown";

    pub fn write() -> Result<()> {
        for input in ["src", "style", "public", "Cargo.toml"] {
            println!("cargo::rerun-if-changed={input}");
        }
        println!("cargo::rerun-if-env-changed=STRAGGLERS_SKIP_WASM");
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let release = env::var("PROFILE")? == "release";

        let mut assets = files("public/icons")?;
        assets.push(("boot.js".into(), fs::read("public/boot.js")?));
        assets.push((
            "app.css".into(),
            files("style")?
                .into_iter()
                .flat_map(|(_, css)| css)
                .collect(),
        ));
        assets.push(("en.ftl".into(), fs::read(out.join("en.ftl"))?));
        assets.push(("art.svg".into(), sprite()?.into()));
        if env::var_os("CLIPPY_ARGS").is_none() && env::var_os("STRAGGLERS_SKIP_WASM").is_none() {
            assets.extend(bind(&compile_wasm(&out, release)?, &out, release)?);
        }

        let mut hash = Sha256::new();
        let mut table = String::new();
        for (name, bytes) in &assets {
            hash.update(name);
            hash.update(bytes);
            let worth_it = release && !name.ends_with(".png");
            fs::write(out.join(name), bytes)?;
            fs::write(
                out.join(format!("{name}.br")),
                if worth_it { brotli(bytes)? } else { Vec::new() },
            )?;
            fs::write(
                out.join(format!("{name}.gz")),
                if worth_it { gzip(bytes)? } else { Vec::new() },
            )?;
            table += &format!("embed!({name:?}),");
        }
        let build: String = hash.finalize()[..6]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        println!("cargo::rustc-env=STRAGGLERS_BUILD={build}");
        Ok(fs::write(out.join("assets.rs"), format!("&[{table}]"))?)
    }

    /// A folder's files in name order, without hidden ones.
    fn files(folder: &str) -> Result<Vec<Asset>> {
        let mut found = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') {
                found.push((name, fs::read(entry.path())?));
            }
        }
        found.sort();
        Ok(found)
    }

    /// Every drawing as a symbol named after its file.
    fn sprite() -> Result<String> {
        const ROOT: &str = r#"<svg xmlns="http://www.w3.org/2000/svg""#;
        let mut sprite = format!("{ROOT}>");
        for (name, drawing) in files("public/art")? {
            let drawing = String::from_utf8(drawing)?;
            let inside = drawing
                .trim()
                .strip_prefix(ROOT)
                .and_then(|rest| rest.strip_suffix("</svg>"));
            let inside = inside.ok_or(format!("public/art/{name} must start with {ROOT}"))?;
            sprite += &format!(
                r#"<symbol id="{}"{inside}</symbol>"#,
                name.trim_end_matches(".svg")
            );
        }
        Ok(sprite + "</svg>")
    }

    fn compile_wasm(out: &Path, release: bool) -> Result<PathBuf> {
        let libraries = Command::new(env::var("RUSTC")?)
            .args(["--print", "target-libdir", "--target", TARGET])
            .output()?;
        if !Path::new(String::from_utf8(libraries.stdout)?.trim()).is_dir() {
            return Err(
                format!("Rust's wasm target is missing. Run: rustup target add {TARGET}").into(),
            );
        }
        // The outer cargo holds the lock on its own target folder.
        let folder = out.ancestors().nth(4).unwrap_or(out).join("browser");
        let profile = if release { "wasm-release" } else { "wasm-dev" };
        let mut cargo = Command::new(env::var("CARGO")?);
        cargo.args([
            "rustc",
            "--lib",
            "--crate-type=cdylib",
            "--no-default-features",
            "--features=hydrate",
        ]);
        cargo
            .args(["--target", TARGET, "--profile", profile, "--target-dir"])
            .arg(&folder);
        for (name, _) in env::vars_os() {
            let name = name.to_string_lossy();
            let native_only = ["CARGO_FEATURE_", "CARGO_CFG_", "CARGO_BUILD_"]
                .iter()
                .any(|prefix| name.starts_with(prefix));
            if native_only || name.ends_with("RUSTFLAGS") || name.ends_with("_WRAPPER") {
                cargo.env_remove(&*name);
            }
        }
        // See .cargo/config.toml. The flag changes Leptos's markup, so both halves must agree on it.
        let erased = env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some();
        cargo.env(
            "RUSTFLAGS",
            if erased { "--cfg erase_components" } else { "" },
        );
        if !cargo.status()?.success() {
            return Err("the wasm did not build; its errors are below".into());
        }
        Ok(folder.join(TARGET).join(profile).join("stragglers.wasm"))
    }

    fn bind(wasm: &Path, out: &Path, release: bool) -> Result<Vec<Asset>> {
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(wasm)
            .web(true)?
            .remove_name_section(release)
            .remove_producers_section(true)
            .generate(out)?;
        let read = |name: &str| Ok((name.to_owned(), fs::read(out.join(name))?));
        ["stragglers.js", "stragglers_bg.wasm"]
            .into_iter()
            .map(read)
            .collect()
    }

    fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
        let mut writer = brotli::CompressorWriter::new(Vec::new(), 1 << 16, 11, 22);
        writer.write_all(bytes)?;
        Ok(writer.into_inner())
    }

    fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
        let mut writer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        writer.write_all(bytes)?;
        Ok(writer.finish()?)
    }
}
