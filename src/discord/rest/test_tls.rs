//! Lets a test take production's path to `https://discord.com`: every name leads to the test server's port on
//! loopback, and only the test's certificate is trusted.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::{Certificate, ClientBuilder, Url};

struct Loopback(u16);

impl Resolve for Loopback {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new([SocketAddr::from((Ipv4Addr::LOCALHOST, self.0))].into_iter());
        Box::pin(async { Ok(addresses) })
    }
}

pub fn confine(client: ClientBuilder, test_server: &str, certificate: &Path) -> Result<ClientBuilder, String> {
    let port = Url::parse(test_server).ok().and_then(|url| url.port()).ok_or("PAGODA_DISCORD_API needs a port")?;
    let pem = std::fs::read(certificate).map_err(|error| format!("PAGODA_TEST_CA: {error}"))?;
    let certificate = Certificate::from_pem(&pem).map_err(|error| format!("PAGODA_TEST_CA: {error}"))?;
    Ok(client.dns_resolver(Arc::new(Loopback(port))).tls_built_in_root_certs(false).add_root_certificate(certificate))
}
