mod pictures;

mod teaching;
