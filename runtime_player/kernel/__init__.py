"""What kernel Python can use, and what every compiled game offers."""
