"""Bytes in and out: key decoding, held keys, frame encoding and the link to Textual."""
