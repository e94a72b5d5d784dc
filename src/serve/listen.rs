//! The listening socket, and the addresses at which people can reach it.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
};

use anyhow::anyhow;
use tokio::net::{TcpListener, TcpSocket, lookup_host};
use treadlight_server::Settings;

use crate::terminal::printable;

/// Room for every page to reconnect at once after a restart. The system may cap it.
const BACKLOG: u32 = 4096;

pub async fn bind(address: &str) -> anyhow::Result<TcpListener> {
    bind_first(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("{address} is already in use; stop the other program, or choose another port with --listen")
        }
        ErrorKind::InvalidInput => anyhow!("cannot listen on {address:?}: write it as HOST:PORT, such as 127.0.0.1:8080"),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

/// As `TcpListener::bind`, whose backlog is fixed at 128.
async fn bind_first(name: &str) -> io::Result<TcpListener> {
    let bind = |address: SocketAddr| {
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        }?;
        // On Windows this option would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let mut bound = Err(ErrorKind::InvalidInput.into());
    for address in lookup_host(name).await? {
        bound = bound.or_else(|_| bind(address));
    }
    bound
}

/// What the server prints once it listens.
pub fn greeting(bound: SocketAddr, settings: &Settings, data: &str) -> String {
    greeting_on(interfaces(), bound, settings, data)
}

/// The address that other devices can most likely open, if the server listens on every network.
pub fn network_address(bound: SocketAddr) -> Option<SocketAddr> {
    let interfaces = bound.ip().is_unspecified().then(interfaces)?;
    on_networks(interfaces, bound).first().copied()
}

fn interfaces() -> impl Iterator<Item = IpAddr> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    all.filter(|it| it.is_oper_up() && !it.is_link_local())
        .map(|it| it.ip())
}

/// The addresses of a socket that listens on every network, the likeliest to be a classroom's first.
fn on_networks(interfaces: impl Iterator<Item = IpAddr>, bound: SocketAddr) -> Vec<SocketAddr> {
    // On Windows an IPv6 socket takes no IPv4.
    let serves = |ip: &IpAddr| ip.is_ipv4() == bound.is_ipv4() || (ip.is_ipv4() && cfg!(unix));
    let mut found = Vec::from_iter(interfaces.filter(|ip| serves(ip) && !ip.is_loopback()));
    found.sort_by_key(|&ip| match ip {
        // A computer is number 1 on the networks that it makes for containers and virtual machines.
        IpAddr::V4(v4) => (false, v4.octets()[3] == 1, !v4.is_private(), ip),
        IpAddr::V6(_) => (true, false, false, ip),
    });
    Vec::from_iter(
        found
            .into_iter()
            .map(|ip| SocketAddr::new(ip, bound.port())),
    )
}

fn greeting_on(
    interfaces: impl Iterator<Item = IpAddr>,
    bound: SocketAddr,
    settings: &Settings,
    data: &str,
) -> String {
    let (base, offline) = (
        &settings.base_path,
        if settings.offline { "with" } else { "without" },
    );
    let at = |ip: IpAddr| SocketAddr::new(ip, bound.port());
    let own = match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => at(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => at(Ipv6Addr::LOCALHOST.into()),
        _ => bound,
    };
    let mut text = format!(
        "Treadlight is at http://{own}{base} {offline} offline play, with its data in {}\n",
        printable(data)
    );
    if own != bound {
        let others = on_networks(interfaces, bound);
        if others.is_empty() {
            text += "This computer is on no network, so other devices cannot reach it yet\n";
        }
        for address in others {
            text += &format!("Other devices on this network can open http://{address}{base}\n");
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn greeted(bound: &str, interfaces: &[&str]) -> String {
        let interfaces = interfaces.iter().map(|ip| ip.parse().unwrap());
        greeting_on(
            interfaces,
            bound.parse().unwrap(),
            &Settings::default(),
            "a.db",
        )
    }

    #[test]
    fn a_classroom_is_told_addresses_that_tablets_can_open() {
        let interfaces = ["127.0.0.1", "2001:db8::7", "192.0.2.7"];
        assert_eq!(
            greeted("0.0.0.0:8080", &interfaces),
            "Treadlight is at http://127.0.0.1:8080 without offline play, with its data in a.db\n\
             Other devices on this network can open http://192.0.2.7:8080\n"
        );
        assert!(greeted("[::]:80", &interfaces).contains("http://[2001:db8::7]:80"));
        assert!(greeted("0.0.0.0:80", &["127.0.0.1"]).contains("on no network"));
        assert_eq!(greeted("127.0.0.1:80", &interfaces).lines().count(), 1);
    }

    #[test]
    fn a_room_names_the_classroom_network_rather_than_a_virtual_one() {
        let interfaces = ["2001:db8::7", "100.64.0.9", "172.17.0.1", "192.168.0.23"];
        let interfaces = interfaces.iter().map(|ip| ip.parse().unwrap());
        let found = on_networks(interfaces, "0.0.0.0:80".parse().unwrap());
        assert_eq!(found[0].to_string(), "192.168.0.23:80");
        assert_eq!(network_address("127.0.0.1:80".parse().unwrap()), None);
    }
}
