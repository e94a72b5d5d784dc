//! Whom a request is counted against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;
use treadlight_game::ids;
use treadlight_store::Hash;

use crate::cookies;

/// Where a request comes from, and who it claims to be.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub(super) network: Network,
    /// The hash of its player cookie, which may be made up.
    pub(super) cookie: Option<Hash>,
}

/// An IPv4 address, or an IPv6 /64, since one household holds a whole one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Network(IpAddr);

impl Caller {
    pub fn of_request(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        Self {
            network: Network::of_request(peer, headers, proxies),
            cookie: cookies::read(headers, cookies::PLAYER).map(ids::hash),
        }
    }
}

impl Network {
    pub fn of(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }

    /// Follows `X-Forwarded-For` from the right, for as long as a trusted proxy wrote it.
    fn of_request(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        let mut hops = (headers.get_all("x-forwarded-for").iter().rev())
            .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','))
            .map_while(|hop| parse_hop(str::from_utf8(hop).ok()?.trim()));
        let mut client = peer;
        while is_proxy(client, proxies)
            && let Some(hop) = hops.next()
        {
            client = hop;
        }
        Self::of(client)
    }
}

pub fn is_proxy(ip: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|net| net.contains(&ip.to_canonical()))
}

/// Some proxies add the port.
fn parse_hop(hop: &str) -> Option<IpAddr> {
    (hop.parse().ok()).or_else(|| hop.parse().ok().map(|hop: SocketAddr| hop.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, forwarded: &str) -> Network {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", forwarded.parse().unwrap());
        Network::of_request(
            peer.parse().unwrap(),
            &headers,
            &["127.0.0.0/30".parse().unwrap()],
        )
    }

    fn address(ip: &str) -> Network {
        Network::of(ip.parse().unwrap())
    }

    #[test]
    fn only_what_a_trusted_proxy_wrote_counts() {
        assert_eq!(client("127.0.0.9", "192.0.2.1"), address("127.0.0.9"));
        assert_eq!(
            client("127.0.0.1", "192.0.2.7, 192.0.2.1"),
            address("192.0.2.1")
        );
        assert_eq!(
            client("::ffff:127.0.0.1", "192.0.2.1:443, 127.0.0.2"),
            address("192.0.2.1")
        );
        assert_eq!(
            client("127.0.0.1", "192.0.2.1, nonsense"),
            address("127.0.0.1")
        );
    }

    #[test]
    fn an_ipv6_network_is_one_address() {
        assert_eq!(address("2001:db8::1"), address("2001:db8::ffff:2"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
    }
}
