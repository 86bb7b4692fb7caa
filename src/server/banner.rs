//! What the terminal shows once the server is listening.

use std::{
    io::{IsTerminal, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use qrcodegen::{QrCode, QrCodeEcc};

use super::PublicUrl;

pub fn print(address: SocketAddr, database: &str, public: Option<&PublicUrl>) {
    let mut out = std::io::stdout();
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let ours: Vec<IpAddr> = interfaces.iter().map(if_addrs::Interface::ip).collect();
    let mut text = banner(address, database, &ours, out.is_terminal());
    if let Some(PublicUrl { origin, folder }) = public {
        text += &format!("Players reach it at {origin}{folder}/\n");
    }
    // Nobody reading the output is no reason to stop serving.
    drop(out.write_all(text.as_bytes()));
}

/// `ours` are this machine's addresses, read from its interfaces so that nothing is contacted.
fn banner(address: SocketAddr, database: &str, ours: &[IpAddr], coloured: bool) -> String {
    let everywhere = address.ip().is_unspecified();
    let here = if everywhere {
        Ipv4Addr::LOCALHOST.into()
    } else {
        address.ip()
    };
    let link = |ip| format!("http://{}", SocketAddr::new(ip, address.port()));
    let mut text = format!(
        "Stragglers is ready at {}\nRooms are kept in {database}\n",
        link(here)
    );
    if everywhere {
        let links: Vec<String> = home_addresses(ours).into_iter().map(link).collect();
        for link in &links {
            text += &format!("On your network: {link}\n");
        }
        text += &match links.first() {
            Some(link) => qr_code(link, coloured),
            None => "This machine is on no network.\n".into(),
        };
    }
    text
}

/// Those that another device could reach, with the likeliest for a home network first.
fn home_addresses(ours: &[IpAddr]) -> Vec<IpAddr> {
    let mut found: Vec<Ipv4Addr> = ours
        .iter()
        .filter_map(|address| match *address {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
            _ => None,
        })
        .collect();
    found.sort_by_key(|ip| {
        (
            !ip.is_private(),
            ip.octets()[0] != 192,
            ip.octets()[0] != 10,
        )
    });
    found.into_iter().map(IpAddr::V4).collect()
}

/// Two rows of modules to a line. A terminal is told the colours, as its own may be either way round.
fn qr_code(link: &str, coloured: bool) -> String {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else {
        return String::new();
    };
    let (start, end) = if coloured {
        ("\x1b[30;107m", "\x1b[0m")
    } else {
        ("", "")
    };
    let span = -2..code.size() + 2;
    let line = |y| {
        let halves =
            span.clone().map(
                |x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
                    (true, true) => '█',
                    (true, false) => '▀',
                    (false, true) => '▄',
                    (false, false) => ' ',
                },
            );
        format!("{start}{}{end}\n", halves.collect::<String>())
    };
    span.clone().step_by(2).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(address: &str, ours: &[&str]) -> String {
        let ours: Vec<IpAddr> = ours.iter().map(|ip| ip.parse().unwrap()).collect();
        banner(address.parse().unwrap(), "rooms.db", &ours, false)
    }

    #[test]
    fn listening_everywhere_shows_the_home_network_first_with_its_qr_code() {
        let ours = ["127.0.0.1", "172.17.0.1", "fe80::1", "192.168.1.20"];
        let links = "Stragglers is ready at http://127.0.0.1:3000\nRooms are kept in rooms.db\n\
            On your network: http://192.168.1.20:3000\nOn your network: http://172.17.0.1:3000\n";
        let code = qr_code("http://192.168.1.20:3000", false);
        assert_eq!(shown("0.0.0.0:3000", &ours), format!("{links}{code}"));
        assert!(code.lines().nth(1).unwrap().starts_with("  █▀▀▀▀▀█ "));
    }

    #[test]
    fn no_network_link_is_offered_that_would_not_work() {
        assert!(!shown("127.0.0.1:3000", &["192.168.1.20"]).contains("192"));
        assert!(shown("0.0.0.0:3000", &["127.0.0.1"]).ends_with("on no network.\n"));
    }
}
