//! The stand-in behind TLS as discord.com.

use std::sync::Arc;

use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

use super::{Discord, Process};

impl Discord {
    /// Has the bot use the path that production uses.
    #[allow(deprecated, reason = "ring is the provider that serenity brings, and this is loopback")]
    pub fn serve_tls_to(&self, bot: &mut Process) {
        let made = rcgen::generate_simple_self_signed(["discord.com", "127.0.0.1"].map(str::to_owned)).unwrap();
        let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
        let config =
            ServerConfig::builder_with_provider(Arc::new(tokio_rustls::rustls::crypto::ring::default_provider()))
                .with_safe_default_protocol_versions()
                .unwrap()
                .with_no_client_auth()
                .with_single_cert(vec![made.cert.der().clone()], key.into());
        let (acceptor, plain, runtime) = (
            TlsAcceptor::from(Arc::new(config.unwrap())),
            self.state().address.clone(),
            self.runtime.as_ref().unwrap(),
        );
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        std::fs::write(bot.path("ca.pem"), made.cert.pem()).unwrap();
        let url = format!("https://{}", listener.local_addr().unwrap());
        self.state().origin.clone_from(&url);
        bot.environment.extend([("PAGODA_DISCORD_API", url), ("PAGODA_TEST_CA", "ca.pem".into())]);
        runtime.spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let acceptor = acceptor.clone();
                let plain = plain.clone();
                tokio::spawn(async move {
                    let inner = TcpStream::connect(plain).await?;
                    stream.set_nodelay(true).and(inner.set_nodelay(true))?;
                    tokio::io::copy_bidirectional(&mut acceptor.accept(stream).await?, &mut { inner }).await
                });
            }
        });
    }
}
