//! A `postgres://` URL, with `sslmode` and `sslrootcert` meaning what they do to `psql`.

use std::{error::Error, fmt, path::PathBuf};

use percent_encoding::percent_decode_str;
use tokio_postgres::{
    Config,
    config::{Host, SslMode},
};

use super::tls::{Roots, Trust};

pub struct Url {
    pub(super) config: Config,
    pub(super) trust: Trust,
}

impl Url {
    pub fn read(url: &str) -> Result<Self, String> {
        let (address, query) = url.split_once('?').unwrap_or((url, ""));
        // Otherwise part of the password would be taken for the host, and shown.
        if address.matches('@').count() > 1 || query.contains('@') {
            return Err("write any @ or ? in a name or password as %40 or %3F".into());
        }
        // The driver knows neither the verifying modes nor `sslrootcert`, so those are read here.
        let (mut mode, mut roots, mut others) = (None, None, Vec::new());
        for option in query.split('&').filter(|option| !option.is_empty()) {
            match option.split_once('=') {
                Some(("sslmode", name)) => mode = Some(name),
                Some(("sslrootcert", "system")) => roots = Some(Roots::System),
                Some(("sslrootcert", path)) => {
                    let path = PathBuf::from(&*percent_decode_str(path).decode_utf8_lossy());
                    roots = Some(Roots::File(path));
                }
                _ => others.push(option),
            }
        }
        let config = format!("{address}?{}", others.join("&")).parse::<Config>();
        let mut config = config.map_err(|error| error.source().unwrap_or(&error).to_string())?;
        if config.get_hosts().is_empty() {
            return Err("it names no host".into());
        }
        let (mode, trust) = security(mode, roots)?;
        config.ssl_mode(mode);
        if config.get_application_name().is_none() {
            config.application_name("stragglers");
        }
        Ok(Self { config, trust })
    }
}

fn security(mode: Option<&str>, roots: Option<Roots>) -> Result<(SslMode, Trust), &'static str> {
    Ok(match (mode, roots) {
        (Some("disable"), _) => (SslMode::Disable, Trust::Anyone),
        (None | Some("allow" | "prefer"), None) => (SslMode::Prefer, Trust::Anyone),
        (Some("require"), None) => (SslMode::Require, Trust::Anyone),
        (Some("verify-full"), roots) | (None, roots @ Some(Roots::System)) => (
            SslMode::Require,
            Trust::Named(roots.unwrap_or(Roots::System)),
        ),
        (
            None | Some("allow" | "prefer" | "require" | "verify-ca"),
            Some(roots @ Roots::File(_)),
        ) => (SslMode::Require, Trust::SignedBy(roots)),
        // Anyone can get a public authority to sign a certificate for a name of their own.
        (Some("allow" | "prefer" | "require" | "verify-ca"), _) => {
            return Err(
                "that sslmode needs sslrootcert=FILE; with the system's authorities, use verify-full",
            );
        }
        _ => return Err("sslmode is disable, prefer, require, verify-ca or verify-full"),
    })
}

impl fmt::Display for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (config, ports) = (&self.config, self.config.get_ports());
        let hosts = config.get_hosts().iter().enumerate().map(|(at, host)| {
            let port = ports.get(at).or(ports.first()).unwrap_or(&5432);
            match host {
                Host::Tcp(name) => format!("{name}:{port}"),
                #[cfg(unix)]
                Host::Unix(folder) => format!("{}:{port}", folder.display()),
            }
        });
        let hosts = hosts.collect::<Vec<_>>().join(",");
        write!(
            f,
            "postgres://{hosts}/{}",
            config.get_dbname().unwrap_or("")
        )
    }
}
