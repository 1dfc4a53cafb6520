# Builds ledge.so for Lua 5.3 to 5.5, with the C library inside it. LuaRocks calls this, and so can you:
#   make -f bindings/lua/Makefile LUA_INCDIR=skynet/3rd/lua OUT=skynet/luaclib/ledge.so
HERE := $(dir $(lastword $(MAKEFILE_LIST)))
ROOT := $(HERE)../..
LUA_INCDIR ?= /usr/include/lua5.4
OUT ?= ledge.so
CFLAGS ?= -O2
LIBFLAG ?= -shared

SOURCES := $(wildcard $(HERE)src/*.c) $(shell find $(ROOT)/src -name '*.c')
HEADERS := $(wildcard $(HERE)src/*.h) $(shell find $(ROOT)/src $(ROOT)/include -name '*.h')

$(OUT): $(SOURCES) $(HEADERS)
	$(CC) -std=c11 $(CFLAGS) -fPIC -fvisibility=hidden -pthread -DLEDGE_API= \
	    -I$(LUA_INCDIR) -I$(ROOT)/include -I$(ROOT)/src $(LIBFLAG) -o $@ $(SOURCES)
