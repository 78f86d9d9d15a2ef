//! The build checks SQL against the descriptions in `.sqlx/`. This checks those against the migrations.

use serde_json::Value;
use sqlx::{AssertSqlSafe, Column, Executor, SqlSafeStr, Statement};

use crate::stage::{Stage, block_on};

#[test]
fn every_saved_query_still_fits_the_database() {
    let stage = Stage::new(1);
    let files: Vec<_> = std::fs::read_dir(".sqlx").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty());
    block_on(async {
        let mut database = stage.database().await;
        for file in files {
            let saved: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
            let sql = saved["query"].as_str().unwrap();
            let statement = database.prepare(AssertSqlSafe(sql.to_owned()).into_sql_str()).await;
            let statement = statement.unwrap_or_else(|error| panic!("{error} in {sql}"));
            let columns: Vec<_> = statement.columns().iter().map(Column::name).collect();
            let described = saved["describe"]["columns"].as_array().unwrap();
            assert_eq!(described.iter().map(|column| &column["name"]).collect::<Vec<_>>(), columns, "{sql}");
        }
    });
}
