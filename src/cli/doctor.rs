//! `qipan doctor`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};

use super::{load_settings, serve, terminal};
use crate::discord::{Rest, invite_link};
use crate::settings::Settings;
use crate::store::{absolute, check_writable};

pub fn run() -> anyhow::Result<()> {
    let settings = load_settings()?;
    writeln!(std::io::stdout(), "ok: the settings can be read")?;
    serve::block_on(async {
        let mut problems = 0;
        let mut findings = vec![database(&settings).await];
        findings.extend(settings.backups.as_deref().map(backups));
        findings.push(token(&settings).await);
        for finding in findings {
            match finding {
                Ok(news) => writeln!(std::io::stdout(), "ok: {news}")?,
                Err(problem) => {
                    terminal::complain(format_args!("{problem:#}"));
                    problems += 1;
                }
            }
        }
        ensure!(problems == 0, "the bot is not ready to run");
        Ok(())
    })
}

async fn database(settings: &Settings) -> anyhow::Result<String> {
    let (place, _spinner) =
        (&settings.database.absolute(), terminal::spinner("Checking the database"));
    let state = crate::store::inspect(place)
        .await
        .with_context(|| format!("cannot use the database {place}"))?;
    Ok(format!("the database {place} {state}"))
}

fn backups(folder: &Path) -> anyhow::Result<String> {
    let folder = absolute(folder);
    let name = folder.display();
    check_writable(&folder).with_context(|| format!("cannot write to QIPAN_BACKUPS, {name}"))?;
    Ok(format!("daily backups can be written to {name}"))
}

async fn token(settings: &Settings) -> anyhow::Result<String> {
    let application =
        Rest::new(settings)?.application().await.map_err(|failure| failure.at_start(settings))?;
    application.require_gateway_delivery()?;
    let (name, link) = (application.name, invite_link(application.id));
    Ok(format!("the token belongs to {name:?}. Invite it with\n{link}"))
}
