"""The parser, the encoder and our own small networks."""
