"""The programs that draw `lighthouse`: one package for each scene, the cast and the items."""
