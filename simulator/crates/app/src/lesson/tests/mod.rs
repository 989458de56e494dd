mod browsing;
mod pictures;

mod teaching;
