from starhouse import __version__

version = __version__
