#include "platform/System.h"

#include "platform/KeyAgents.h"

#include <QDir>
#include <QTextStream>

#include <pwd.h>
#include <termios.h>
#include <unistd.h>

#include <array>

namespace slipway {

QString accountHome()
{
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 4096> buffer{};
    ::getpwuid_r(::getuid(), &entry, buffer.data(), buffer.size(), &found);
    return found ? QFile::decodeName(entry.pw_dir) : QDir::homePath();
}

QString systemSshFolder()
{
    return "/etc/ssh";
}

QList<KeyAgent> usualKeyAgents()
{
    return {keyAgentAt(qEnvironmentVariable("SSH_AUTH_SOCK"))};
}

void prepareStandardStreams() {}

bool setTerminalEcho(bool isOn)
{
    termios settings{};
    if (::tcgetattr(STDIN_FILENO, &settings) != 0)
        return false;
    settings.c_lflag = isOn ? settings.c_lflag | ECHO : settings.c_lflag & ~ECHO;
    return ::tcsetattr(STDIN_FILENO, TCSANOW, &settings) == 0;
}

QString readTerminalLine()
{
    return QTextStream(stdin).readLine();
}

} // namespace slipway
