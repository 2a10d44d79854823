//! The files of `migrations/`, embedded. sqlx's `migrate!` would do the same, but its macro crate
//! builds SQLite, tokio and rustls a second time.

use std::sync::LazyLock;

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// The migrations in one folder. A migration's checksum is that of its whole file.
macro_rules! embedded {
    ($folder:literal) => {
        LazyLock::new(|| {
            migrator(&[
                (
                    1,
                    "games",
                    include_str!(concat!("../../migrations/", $folder, "/0001_games.sql")),
                ),
                (
                    2,
                    "pad and news",
                    include_str!(concat!("../../migrations/", $folder, "/0002_pad_and_news.sql")),
                ),
                (
                    3,
                    "fair clocks",
                    include_str!(concat!("../../migrations/", $folder, "/0003_fair_clocks.sql")),
                ),
                (
                    4,
                    "command scopes",
                    include_str!(concat!("../../migrations/", $folder, "/0004_command_scopes.sql")),
                ),
                (
                    5,
                    "community",
                    include_str!(concat!("../../migrations/", $folder, "/0005_community.sql")),
                ),
                (
                    6,
                    "events",
                    include_str!(concat!("../../migrations/", $folder, "/0006_events.sql")),
                ),
                (
                    7,
                    "teaching",
                    include_str!(concat!("../../migrations/", $folder, "/0007_teaching.sql")),
                ),
            ])
        })
    };
}

pub static SQLITE: LazyLock<Migrator> = embedded!("sqlite");
pub static POSTGRES: LazyLock<Migrator> = embedded!("postgres");

fn migrator(files: &[(i64, &'static str, &'static str)]) -> Migrator {
    let migration = |&(version, name, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(files.iter().map(migration).collect())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn summary(migrator: &Migrator) -> Vec<(i64, String, String)> {
        let summarise =
            |it: &Migration| (it.version, it.description.to_string(), hex::encode(&it.checksum));
        migrator.iter().map(summarise).collect()
    }

    #[tokio::test]
    async fn every_file_is_embedded_as_sqlx_would_read_it() {
        for (folder, embedded) in [("sqlite", &*SQLITE), ("postgres", &*POSTGRES)] {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations").join(folder);
            assert_eq!(summary(embedded), summary(&Migrator::new(folder).await.unwrap()));
        }
    }

    /// Operators' databases hold these.
    #[test]
    fn released_migrations_keep_their_checksums() {
        assert!(summary(&SQLITE)[0].2.starts_with("b0f26c276830df008d9d74c4"));
        assert!(summary(&POSTGRES)[0].2.starts_with("d899d085205fbb2c14121ce2"));
    }
}
