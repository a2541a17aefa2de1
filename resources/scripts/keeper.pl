#!/usr/bin/env perl
# Holds a program's terminal on the login node, so that the program outlasts the connection, and shows it again.
#
#   keeper.pl start IDLE_SECONDS PROGRAM...     IDLE_SECONDS: how long it waits for the user to return, or 0 for ever
#   keeper.pl attach | stop
#
# Each terminal has its own copy of this file, whose name is the terminal's. It does what tmux would, without
# needing tmux, and without taking the scrollback or any key from the user's own terminal.
use strict;
use warnings;
use Fcntl;
use POSIX qw(WNOHANG _exit setsid uname);
use Socket;

my ($action, $idle_seconds, @program) = @ARGV;
my ($stem, $name) = $0 =~ m{\A(.*/([^/]+))[.]pl\z}x;
my $address = pack_sockaddr_un("\0slipway-$<-$name");
my ($kept_bytes, $chunk_bytes, $patience) = (256 << 10, 32 << 10, 5);
my ($get_size, $set_size, $take_terminal, $unlock, $get_number) = (0x5413, 0x5414, 0x540E, 0x40045431, 0x80045430);
local $SIG{PIPE} = 'IGNORE';

# Such an address has no permissions, so each side looks who the other is.
sub is_own {
    my ($connection) = @_;
    return (unpack 'iI', getsockopt($connection, SOL_SOCKET, SO_PEERCRED) // return 0)[1] == $<;
}

sub send_all {
    my ($to, $bytes) = @_;
    while (length $bytes) {
        my $count = syswrite $to, $bytes;
        return 0 if !$count && !$!{EINTR};
        substr $bytes, 0, $count // 0, '';
    }
    return 1;
}

sub bits {
    my @handles = @_;
    my $bits = '';
    vec($bits, fileno $_, 1) = 1 for grep { $_ } @handles;
    return $bits;
}

sub size_of_terminal {
    my $size = "\0" x 8;
    return ioctl(STDIN, $get_size, $size) ? substr $size, 0, 8 : pack 'S4', 24, 80, 0, 0;
}

# Messages to the keeper are a letter and a counted string: "k" for keys, "s" for the size, and "q" to quit.
sub relay {
    my ($keeper) = @_;
    system 'stty', 'raw', '-echo';
    my $is_resized = 1;
    local $SIG{WINCH} = sub { $is_resized = 1 };
    while (1) {
        if ($is_resized) {
            $is_resized = 0;
            send_all($keeper, pack 'a n/a*', 's', size_of_terminal());
        }
        next if select(my $ready = bits(\*STDIN, $keeper), undef, undef, 1) <= 0;
        my $bytes;
        if (vec $ready, fileno $keeper, 1) {
            last if !sysread($keeper, $bytes, $chunk_bytes) || !send_all(\*STDOUT, $bytes);
        }
        if (vec $ready, 0, 1) {
            last if !sysread STDIN, $bytes, $chunk_bytes;
            send_all($keeper, pack 'a n/a*', 'k', $bytes);
        }
    }
    exit 0;
}

my ($terminal, $listener, $client, $child);
my ($history, $unsent, $heard, $typed) = ('') x 4;
my $last_sent = time;

sub finish {
    kill 'HUP', -$child;
    close $terminal;
    unlink "$stem.pl", "$stem.host";
    if ($client) {
        alarm $patience;
        fcntl $client, F_SETFL, 0;
        send_all($client, $unsent);
    }
    return _exit(0);
}

sub read_terminal {
    my $count = sysread $terminal, my $bytes, $chunk_bytes or return 0;
    for my $buffer (\$history, \$unsent) {
        ${$buffer} .= $bytes;
        ${$buffer} = substr ${$buffer}, -$kept_bytes if length ${$buffer} > 2 * $kept_bytes;
    }
    return $count;
}

sub admit {
    accept(my $newcomer, $listener) or return;
    return if !is_own($newcomer);
    syswrite $client, "\r\n[Attached elsewhere]\r\n" if $client;
    ($client, $heard, $last_sent) = ($newcomer, '', time);
    fcntl $client, F_SETFL, O_NONBLOCK;
    # Old questions to the terminal would be answered again, as if the user had typed.
    my $report = qr/\e\[[>=?]?\d*(?:[cn]|\$p)/x;
    ($unsent = $history) =~ s/$report|\e\]1[01];[?](?:\a|\e\\)//gx;
    return;
}

sub hear_client {
    my $count = sysread $client, $heard, $chunk_bytes, length $heard;
    undef $client if !$count && !$!{EAGAIN} || defined $count && $count == 0;
    while (length $heard >= 3 && length $heard >= 3 + unpack 'x n', $heard) {
        (my ($kind, $content), $heard) = unpack 'a n/a a*', $heard;
        $typed .= $content                   if $kind eq 'k';
        ioctl $terminal, $set_size, $content if $kind eq 's';
        finish()                             if $kind eq 'q';
    }
    return;
}

sub send_some {
    my ($to, $buffer) = @_;
    my $count = syswrite $to, ${$buffer} or return 0;
    substr ${$buffer}, 0, $count, '';
    return 1;
}

sub move_bytes {
    # A slow link slows the program, as with ssh. A dead one must not stop it.
    my $is_backed_up = $client && length $unsent > $chunk_bytes && time - $last_sent < $patience;
    my $readable = bits($listener, $is_backed_up ? () : $terminal, length $typed > $kept_bytes ? () : $client);
    my $writable = bits(length $typed ? $terminal : (), length $unsent ? $client : ());
    return if select($readable, $writable, undef, 1) <= 0;
    select undef, undef, undef, 0.02 if vec($readable, fileno $terminal, 1) && !read_terminal();    ## no critic (ProhibitSleepViaSelect)
    send_some($terminal, \$typed) if length $typed;
    $last_sent = time if $client && length $unsent && send_some($client, \$unsent);
    hear_client() if $client && vec $readable, fileno $client, 1;
    admit() if vec $readable, fileno $listener, 1;
    return;
}

sub keep {
    my ($device) = @_;
    setsid();
    open STDIN,  '<',  '/dev/null' or _exit(1);
    open STDOUT, '>',  '/dev/null' or _exit(1);
    open STDERR, '>&', \*STDOUT    or _exit(1);
    $child = fork // _exit(1);
    if (!$child) {
        setsid();
        ioctl $device, $take_terminal, 0;
        POSIX::dup2(fileno $device, $_) for 0 .. 2;
        local @SIG{qw(PIPE INT)} = qw(DEFAULT DEFAULT);
        exec @program or _exit(127);
    }
    close $device;
    local $SIG{TERM} = \&finish;
    fcntl $_, F_SETFL, O_NONBLOCK for $terminal, $client;
    my $last_seen = time;
    while (waitpid($child, WNOHANG) == 0) {
        move_bytes();
        $last_seen = time if $client;
        finish() if $idle_seconds && time - $last_seen > $idle_seconds;
    }
    for (1 .. 16) { read_terminal() or last }
    return finish();
}

sub open_device {
    my ($zero, $number, $size) = (pack('i', 0), pack('i', 0), size_of_terminal());
    sysopen $terminal, '/dev/ptmx', O_RDWR | O_NOCTTY or return;
    return if !ioctl($terminal, $unlock, $zero) || !ioctl($terminal, $get_number, $number);
    ioctl $terminal, $set_size, $size;
    sysopen my $device, '/dev/pts/' . unpack('i', $number), O_RDWR | O_NOCTTY or return;
    socket $listener, AF_UNIX, SOCK_STREAM, 0 or return;
    return if !bind($listener, $address) || !listen($listener, 5);
    open my $note, '>', "$stem.host" or return;
    print {$note} +(uname)[1], "\n";
    return close $note ? $device : ();
}

if ($action eq 'start') {
    my $device = open_device();
    if (!$device) {
        unlink "$stem.pl", "$stem.host";
        print "[This shell ends with the connection]\n";
        exec @program or exit 127;
    }
    # Joined before the program starts, so that its first words cannot be lost.
    socketpair($client, my $own, AF_UNIX, SOCK_STREAM, 0) or die "socketpair: $!\n";
    if (!(fork // die "fork: $!\n")) {
        close $own;
        keep($device);
    }
    close $_ for $client, $device, $terminal, $listener;
    relay($own);
}

socket(my $keeper, AF_UNIX, SOCK_STREAM, 0) or die "socket: $!\n";
if (!connect($keeper, $address) || !is_own($keeper)) {
    unlink "$stem.pl", "$stem.host";
    print "[The shell has ended]\n";
    exit 0;
}
relay($keeper) if $action eq 'attach';
send_all($keeper, pack 'a n/a*', 'q', '');
1 while sysread($keeper, my $ignored, $chunk_bytes);
