#include "transport/ssh/Password.h"

#include "tests/support/Suite.h"

using namespace slipway;

class PasswordTest : public QObject
{
    Q_OBJECT

private slots:
    void tellsThePasswordFromAOneTimeCode()
    {
        for (const char *question : {"Password:", "(pin@otp.example.edu) Password: ", "ann@login's password:",
                                     "Use your campus code.\nPassword for ann@EXAMPLE.EDU:"})
            QVERIFY2(ssh::asksForPassword(question), question);
        for (const char *question : {"(ann@login) One-time password:", "OTP password:", "PIN + token password:",
                                     "New password:", "Verification code:", "Passcode or option (1-3):"})
            QVERIFY2(!ssh::asksForPassword(question), question);
    }
};

SLIPWAY_SUITE(PasswordTest)
#include "PasswordTest.moc"
