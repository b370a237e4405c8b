"""One module for each format that is read. `gangs.files.reader` tells them apart."""
