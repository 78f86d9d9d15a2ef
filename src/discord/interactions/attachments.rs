//! Fetches a file that a player attached: from Discord's own hosts only, and only so much of it, for only so long.

use std::time::Duration;

use reqwest::Url;
use serenity::all::Attachment;

use crate::core::refusal::{refusal, require};
use crate::discord::bot::Bot;
use crate::service::Result;

const HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
const TIMEOUT: Duration = Duration::from_secs(10);

fn is_trusted(url: &Url, test_server: Option<&str>) -> bool {
    match test_server {
        Some(server) => Url::parse(server).is_ok_and(|server| server.origin() == url.origin()),
        None => {
            url.scheme() == "https" && url.port().is_none() && url.host_str().is_some_and(|host| HOSTS.contains(&host))
        }
    }
}

impl Bot {
    /// `most` is in bytes.
    pub async fn download(&self, attachment: &Attachment, most: usize) -> Result<Vec<u8>> {
        require!(attachment.size as usize <= most, file_too_large, kib = most >> 10);
        let url = Url::parse(&attachment.url).ok().filter(|url| is_trusted(url, self.api.test_server.as_deref()));
        let request = self.api.client.get(url.ok_or_else(|| refusal!(file_elsewhere))?).timeout(TIMEOUT);
        let failed = |_| refusal!(file_not_fetched);
        // The client follows no redirect, which could lead anywhere.
        let mut response = request.send().await.map_err(failed)?;
        require!(response.status().is_success(), file_not_fetched);
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(failed)? {
            bytes.extend_from_slice(&chunk);
            require!(bytes.len() <= most, file_too_large, kib = most >> 10);
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discords_own_hosts_are_trusted() {
        let trusted = |url: &str| is_trusted(&Url::parse(url).unwrap(), None);
        assert!(trusted("https://cdn.discordapp.com/attachments/1/2/a.json"));
        let others = [
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com.example/a",
            "https://cdn.discordapp.com@example.com/",
            "https://cdn.discordapp.com:8443/",
        ];
        assert!(!others.into_iter().any(trusted));
        assert!(!is_trusted(&Url::parse("https://cdn.discordapp.com/a").unwrap(), Some("http://127.0.0.1:1")));
    }
}
