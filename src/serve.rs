//! `treadlight serve`

use anyhow::Context;
use tokio::net::TcpListener;
use treadlight_server::Settings;

use crate::database::Database;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, env = "TREADLIGHT_LISTEN", default_value = "127.0.0.1:8080")]
    listen: String,
    #[command(flatten)]
    database: Database,
}

#[tokio::main]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let listener = TcpListener::bind(&args.listen)
        .await
        .with_context(|| format!("cannot listen on {}", args.listen))?;
    let store = args.database.open().await?;
    println!("Treadlight is at http://{}", listener.local_addr()?);
    let stop = async {
        tokio::signal::ctrl_c().await.ok();
    };
    Ok(treadlight_server::serve(listener, store, Settings::default(), stop).await?)
}
