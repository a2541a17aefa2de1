#!/usr/bin/env perl
# Runs a server for its owner alone, and is the only way in to it: it passes on connections that show the token,
# either in an HTTP request or in a greeting of "SLIPWAY " and the token, which it takes off.
#
#   gate.pl PROTECTION NOTE FOLDER PROGRAM...
#
# PROTECTION is "isolate" for a network of the program's own, a path that the program must refuse without the token,
# "socket" for a program that may listen only on $SOCKET, "own" for one that has a login of its own, or "none".
# NOTE gets the address once the program answers, and the lines of FOLDER/details. FOLDER is private, and is removed
# at the end. A script FOLDER/serve takes the place of a server, and is run for each connection.
# It is in Perl, and uses only its smallest modules, because compute nodes have that more often than anything else.
use strict;
use warnings;
use POSIX qw(WNOHANG _exit uname);
use Socket;

my ($protection, $note, $folder, @program) = @ARGV;
my ($token, $port, $socket) = @ENV{qw(TOKEN PORT SOCKET)};
my $host = (uname)[1];

sub finish {
    my ($status) = @_;
    system 'rm', '-rf', $note, $folder;
    exit $status;
}

sub give_up {
    my ($cause) = @_;
    print STDERR "Slipway cannot protect this program: $cause.\n";
    return finish(1);
}

sub succeeds {
    my ($command) = @_;
    return system("$command >/dev/null 2>&1") == 0;
}

sub listen_on_node {
    local $^F = 255;    # It stays open in the new network.
    socket my $listener, AF_INET, SOCK_STREAM, 0 or die "socket: $!\n";
    for (1 .. 1000) {
        my $tried = 20000 + int rand 12000;
        next if $tried == $port || !bind $listener, sockaddr_in($tried, INADDR_ANY);
        listen $listener, SOMAXCONN or die "listen: $!\n";
        return $listener;
    }
    die "bind: $!\n";
}

sub connect_to {
    my @addresses = @_;
    for my $address (@addresses) {
        socket my $connection, sockaddr_family($address), SOCK_STREAM, 0 or next;
        return $connection if connect $connection, $address;
    }
    return;
}

sub send_all {
    my ($to, $bytes) = @_;
    while (length $bytes) {
        my $count = syswrite $to, $bytes or return 0;
        substr $bytes, 0, $count, '';
    }
    return 1;
}

sub read_head {
    my ($from, $head) = @_;
    while ($head !~ /\r\n\r\n/x && length $head < 65536) {
        sysread $from, $head, 65536, length $head or last;
    }
    return $head;
}

sub read_exactly {
    my ($from, $count) = @_;
    my $bytes = '';
    1 while length $bytes < $count && sysread $from, $bytes, $count - length $bytes, length $bytes;
    return $bytes;
}

sub lines_of {
    my ($path) = @_;
    open my $file, '<', $path or return;
    my @lines = <$file>;
    close $file or return;
    return @lines;
}

sub serve {
    my ($client, @addresses) = @_;
    alarm 30;
    my $head = read_exactly($client, length 'SLIPWAY ');
    my $is_greeting = $head eq 'SLIPWAY ';
    $head = $is_greeting ? read_exactly($client, length $token) : read_head($client, $head);
    alarm 0;
    if (index($head, $token) < 0) {
        return send_all($client, "HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    }
    if (-e "$folder/serve") {
        open STDIN,  '<&', $client or return;
        open STDOUT, '>&', $client or return;
        exec 'bash', "$folder/serve" or return;
    }
    my $server = connect_to(@addresses) or return;
    send_all($server, $head) if !$is_greeting;
    my $child = fork // return;
    my ($from, $to) = $child ? ($server, $client) : ($client, $server);
    my $bytes;
    1 while sysread($from, $bytes, 65536) && send_all($to, $bytes);
    return shutdown $to, $child ? 2 : 1;
}

sub refuses_strangers {
    my ($connection) = @_;
    send_all($connection, "GET $protection HTTP/1.0\r\nHost: 127.0.0.1:$port\r\n\r\n");
    return read_head($connection, '') =~ m{\AHTTP/\S+\s40[13]\b}x;
}

sub addresses_of {
    my ($number) = @_;
    my @hosts = (INADDR_LOOPBACK, $protection =~ /\Ainside/x ? () : inet_aton($host));
    my @addresses = map { scalar sockaddr_in($number, $_) } grep { defined } @hosts;
    push @addresses, Socket::pack_sockaddr_in6($number, "\0" x 15 . "\1") if defined &Socket::pack_sockaddr_in6;
    return @addresses;
}

# A port other than $PORT on which one of the program's processes answers HTTP.
sub stray_port {
    my @processes = grep { $_ ne "/proc/$$" && index(join('', lines_of("$_/environ")), "TOKEN=$token") >= 0 } glob '/proc/[0-9]*';
    my %is_own = map { (readlink($_) // '') => 1 } map { glob "$_/fd/*" } @processes;
    for my $line (map { lines_of("/proc/net/$_") } qw(tcp tcp6)) {
        my ($address, $state, $inode) = (split q{ }, $line)[1, 3, 9];
        next if $state ne '0A' || !$is_own{"socket:[$inode]"};
        my $number = hex substr $address, -4;
        my $connection = connect_to(addresses_of($number)) or next;
        send_all($connection, "GET / HTTP/1.0\r\n\r\n");
        vec(my $answered = '', fileno $connection, 1) = 1;
        return $number if select($answered, undef, undef, 2) > 0 && read_exactly($connection, 5) eq 'HTTP/';
    }
    return;
}

my $listener;
if ($protection eq 'isolate') {
    succeeds('unshare -rn true') or give_up('the node allows no private network');
    $listener = listen_on_node();
    exec 'unshare', '-rn', $^X, $0, join(q{,}, 'inside', fileno $listener, $<, $( + 0), $note, $folder, @program;
}
if (my ($descriptor, $user, $group) = $protection =~ /\Ainside,(\d+),(\d+),(\d+)\z/x) {
    open $listener, '+<&=', $descriptor or die "open: $!\n";    ## no critic (RequireBriefOpen)
    my ($set_interface_flags, $up_and_running) = (0x8914, 0x41);
    socket my $any, AF_INET, SOCK_DGRAM, 0 or die "socket: $!\n";
    my $loopback = pack 'Z16 s x22', 'lo', $up_and_running;
    ioctl $any, $set_interface_flags, $loopback or give_up('its private network does not start');
    # In there the user seems to be root, which some programs refuse.
    my @as_user = ('unshare', "--map-user=$user", "--map-group=$group");
    unshift @program, @as_user if succeeds("@as_user true");
}
else {
    $listener = listen_on_node();
}
my @addresses = (scalar sockaddr_un($socket), addresses_of($port));

my $program = fork // die "fork: $!\n";
if (!$program) {
    close $listener;
    exec @program or die "exec: $!\n";
}
local $SIG{PIPE} = 'IGNORE';
local $SIG{TERM} = sub { finish(143) };

my ($last_look, $suspect, $details) = (time, 0, '');

# A program that takes no notice of $PORT is followed to the port that it has had for a while.
sub follow_stray_port {
    return if $protection eq 'own' || time - $last_look < 2;
    my $found = stray_port() // 0;
    if ($found && $found == $suspect) {
        ($port, $details) = ($found, "port $found\n");
        @addresses = addresses_of($port);
    }
    ($last_look, $suspect) = (time, $found);
    return;
}

sub stop_if_exposed {
    my $reachable = ($protection eq 'socket' || $protection =~ m{\A/}x) && connect_to(addresses_of($port));
    return if !$reachable || ($protection ne 'socket' && refuses_strangers($reachable));
    local $SIG{TERM} = 'IGNORE';
    kill 'TERM', -getpgrp;
    return give_up($protection eq 'socket' ? "it listens on port $port" : 'it answers without the token');
}

my $is_ready = 0;
while (1) {
    while ((my $ended = waitpid -1, WNOHANG) > 0) {
        finish($? & 127 ? 128 + ($? & 127) : $? >> 8) if $ended == $program;
    }
    follow_stray_port() if !$is_ready;
    if (!$is_ready && (-e "$folder/serve" || connect_to(@addresses))) {
        stop_if_exposed();
        my $mask = umask 077;
        open my $file, '>', "$note.new" or die "$note: $!\n";
        print {$file} "$host ", (sockaddr_in(getsockname $listener))[0], " $token\n", $details, lines_of("$folder/details");
        close $file or die "$note: $!\n";
        rename "$note.new", $note or die "$note: $!\n";
        umask $mask;
        $is_ready = 1;
    }
    vec(my $waiting = '', fileno $listener, 1) = 1;
    next if select($waiting, undef, undef, $is_ready ? 1 : 0.1) <= 0;
    accept(my $client, $listener) or next;
    next if !$is_ready || (fork // 1);
    local $SIG{TERM} = 'DEFAULT';
    serve($client, @addresses);
    _exit(0);
}
