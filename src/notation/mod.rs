//! Eureka notation: printing steps, and reading and checking what people write.
