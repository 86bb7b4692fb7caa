//! The only places to which the server posts. An endpoint comes from a player, so it is not trusted.

use std::str::FromStr;

use hyper::{Uri, http::uri::Authority};

pub const HTTPS: u16 = 443;
const MAX_ENDPOINT: usize = 2048;

/// Chrome's and its relatives', Chromium's, Firefox's, Safari's and Edge's.
const BROWSERS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
];

#[derive(Clone, Debug)]
pub struct Service {
    /// With a dot in front, it stands for every name that ends so.
    host: String,
    port: u16,
}

impl FromStr for Service {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (dot, rest) = text
            .strip_prefix("*.")
            .map_or(("", text), |rest| (".", rest));
        let place = rest.parse().ok().as_ref().and_then(host_and_port);
        let (host, port) =
            place.ok_or("a service looks like push.example.org or *.example.org:8443")?;
        let host = format!("{dot}{host}");
        Ok(Self { host, port })
    }
}

/// None for anything but a plain name or IPv4 address, and perhaps a port.
fn host_and_port(authority: &Authority) -> Option<(String, u16)> {
    let text = authority.as_str().to_ascii_lowercase();
    let (host, port) = match text.split_once(':') {
        Some((host, port)) => (host, port.parse().ok()?),
        None => (&*text, HTTPS),
    };
    let is_plain = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    host.split('.')
        .all(is_plain)
        .then(|| (host.to_owned(), port))
}

pub struct Services(Vec<Service>);

impl Services {
    pub fn with(extra: Vec<Service>) -> Self {
        let own = BROWSERS.iter().filter_map(|name| name.parse().ok());
        Self(own.chain(extra).collect())
    }

    /// The endpoint as it will be posted to, if it is one of these services' and uses HTTPS.
    pub fn admit(&self, endpoint: &str) -> Option<Uri> {
        let uri: Uri = endpoint.parse().ok()?;
        let (host, port) = host_and_port(uri.authority()?)?;
        let listed = self.0.iter().any(|service| {
            let wildcard = service.host.starts_with('.') && host.ends_with(&service.host);
            service.port == port && (service.host == host || wildcard)
        });
        (listed && uri.scheme_str() == Some("https") && endpoint.len() <= MAX_ENDPOINT)
            .then_some(uri)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_own_services_are_admitted() {
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://FCM.googleapis.com:443/wp/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-by3p.notify.windows.com/w/?token=a%2b",
        ] {
            assert!(
                Services::with(Vec::new()).admit(endpoint).is_some(),
                "{endpoint}"
            );
        }
    }

    #[test]
    fn nothing_else_is() {
        let long = format!("https://fcm.googleapis.com/{}", "a".repeat(MAX_ENDPOINT));
        for endpoint in [
            "",
            "/a",
            "fcm.googleapis.com",
            "http://fcm.googleapis.com/a",
            "http://fcm.googleapis.com:443/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com:99999/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://fcm.googleapis.com:443@example.org/a",
            "https://example.org@fcm.googleapis.com/a",
            "https://example.org\\.push.apple.com/a",
            "https://example.org#.push.apple.com/a",
            "https://example.org/fcm.googleapis.com",
            "https://notfcm.googleapis.com/a",
            "https://notpush.apple.com/a",
            "https://.push.apple.com/a",
            "https://127.0.0.1/a",
            "https://[::1]/a",
            &long,
        ] {
            assert_eq!(
                Services::with(Vec::new()).admit(endpoint),
                None,
                "{endpoint}"
            );
        }
    }

    #[test]
    fn the_flag_adds_just_the_host_and_port_that_it_names() {
        let extra = ["push.example.org:8443", "*.example.net"].map(|name| name.parse().unwrap());
        let services = Services::with(extra.into());
        for (endpoint, admitted) in [
            ("https://push.example.org:8443/a", true),
            ("https://push.example.org/a", false),
            ("https://eu.example.net/a", true),
            ("https://example.net/a", false),
            ("https://web.push.apple.com/a", true),
        ] {
            assert_eq!(services.admit(endpoint).is_some(), admitted, "{endpoint}");
        }
        for unusable in ["", "*", "*.", "https://example.org", "example.org/a", "a:b"] {
            assert!(unusable.parse::<Service>().is_err(), "{unusable}");
        }
    }
}
