//! The Treadlight web server: pages, game socket and API.
