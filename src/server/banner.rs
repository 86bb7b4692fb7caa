//! What the terminal shows once the server is listening.

use std::{
    io::{IsTerminal, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use qrcodegen::{QrCode, QrCodeEcc};

pub fn print(address: SocketAddr, database: &str) {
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
    let mut out = std::io::stdout();
    if everywhere {
        let links: Vec<String> = home_addresses().into_iter().map(link).collect();
        for link in &links {
            text += &format!("On your network: {link}\n");
        }
        text += &links
            .first()
            .map_or("This machine is on no network.\n".into(), |link| {
                qr_code(link, out.is_terminal())
            });
    }
    // Nobody reading the output is no reason to stop serving.
    drop(out.write_all(text.as_bytes()));
}

/// Read from the interfaces, contacting nothing, with the likeliest for a home network first.
fn home_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut found: Vec<Ipv4Addr> = interfaces
        .iter()
        .filter_map(|interface| match interface.ip() {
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
